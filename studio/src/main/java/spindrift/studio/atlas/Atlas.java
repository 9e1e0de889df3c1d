package spindrift.studio.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.cook.IslandMap;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.query.IslandFilter;
import spindrift.world.query.NamedIsland;
import spindrift.world.query.WorldSearch;

/** A map's area, islands, tracks and days of weather. If {@code exact}, the islands are cooked, not approximated. */
public record Atlas(
        ScriptOverlay overlay, MapArea area, WeatherDays weatherDays, List<MapIsland> islands, boolean exact) {
    /** The greatest distance from an island's centre to the edge of its shelf. */
    private static final double SHELF_M = 2000;

    /** Builds the atlas of every island that overlaps an area. {@code done} receives progress, from 0 to 1. */
    public static Atlas build(
            ScriptOverlay overlay, MapArea area, WeatherDays weatherDays, boolean exact, DoubleConsumer done) {
        List<NamedIsland> staged = overlay.staged();
        List<NamedIsland> islands = Stream.concat(staged.stream(), natural(overlay, area))
                .filter(island -> area.contains(island.centreM(), island.spec().halfExtentM()))
                .toList();
        Map<IslandSpec, IslandMap> sketches = new HashMap<>();
        List<MapIsland> mapIslands = new ArrayList<>();
        for (NamedIsland island : islands) {
            done.accept((double) mapIslands.size() / islands.size());
            IslandMap sketch = sketches.computeIfAbsent(island.spec(), exact ? IslandMap::exact : IslandMap::quick);
            mapIslands.add(new MapIsland(island, staged.contains(island), sketch));
        }
        done.accept(1);
        return new Atlas(overlay, area, weatherDays, List.copyOf(mapIslands), exact);
    }

    /** Returns the procedural islands, less those that a staged island displaces in every scene. */
    private static Stream<NamedIsland> natural(ScriptOverlay overlay, MapArea area) {
        List<List<Island>> stagings = overlay.scenes().stream()
                .map(scene -> scene.islands().stream()
                        .map(island -> island.placed(scene.locationM()))
                        .toList())
                .toList();
        return new WorldSearch(overlay.seed())
                .islands(area.centreM(), area.halfDiagonalM() + SHELF_M, IslandFilter.ANY).stream()
                        .filter(island -> stagings.isEmpty()
                                || stagings.stream().anyMatch(own -> !Archipelago.isDisplaced(island.island(), own)));
    }
}
