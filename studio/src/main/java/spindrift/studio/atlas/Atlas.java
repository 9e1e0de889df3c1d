package spindrift.studio.atlas;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.DoubleConsumer;
import java.util.stream.Stream;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.cook.Sketch;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.world.lookout.IslandFilter;
import spindrift.world.lookout.Lookout;
import spindrift.world.lookout.NamedIsland;

/**
 * The contents of a map: its area, islands, tracks and days of weather.
 *
 * @param exact whether the islands are fully cooked, and not quick approximations
 */
public record Atlas(Itinerary itinerary, Area area, Almanac almanac, List<Isle> isles, boolean exact) {
    /** The greatest distance from an island's centre to the edge of its shelf. */
    private static final double SHELF_M = 2000;

    /** Builds the atlas of every island that overlaps an area. {@code done} receives progress, from 0 to 1. */
    public static Atlas survey(Itinerary itinerary, Area area, Almanac almanac, boolean exact, DoubleConsumer done) {
        List<NamedIsland> staged = itinerary.staged();
        List<NamedIsland> islands = Stream.concat(staged.stream(), natural(itinerary, area))
                .filter(island -> area.holds(island.centreM(), island.spec().reachM()))
                .toList();
        Map<IslandSpec, Sketch> sketches = new HashMap<>();
        List<Isle> isles = new ArrayList<>();
        for (NamedIsland island : islands) {
            done.accept((double) isles.size() / islands.size());
            Sketch sketch = sketches.computeIfAbsent(island.spec(), exact ? Sketch::exact : Sketch::quick);
            isles.add(new Isle(island, staged.contains(island), sketch));
        }
        done.accept(1);
        return new Atlas(itinerary, area, almanac, List.copyOf(isles), exact);
    }

    /** Returns the procedural islands, less those that a staged island displaces in every scene. */
    private static Stream<NamedIsland> natural(Itinerary itinerary, Area area) {
        List<List<Island>> stagings = itinerary.scenes().stream()
                .map(scene -> scene.islands().stream()
                        .map(island -> island.placed(scene.locationM()))
                        .toList())
                .toList();
        return new Lookout(itinerary.seed())
                .islands(area.centreM(), area.reachM() + SHELF_M, IslandFilter.ANY).stream()
                        .filter(island -> stagings.isEmpty()
                                || stagings.stream().anyMatch(own -> !Archipelago.givesWay(island.island(), own)));
    }
}
