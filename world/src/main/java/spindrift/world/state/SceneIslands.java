package spindrift.world.state;

import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.actors.claim.ClaimedIsland;
import spindrift.actors.ship.SceneClaims;
import spindrift.core.cache.Caches;
import spindrift.core.ground.Clearing;
import spindrift.core.math.Vec2;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.terrain.query.IslandTerrain;
import spindrift.world.scene.WorldScene;

/** The scripted and natural islands of one scene, with its clearings on them. */
public record SceneIslands(WorldScene scene, long seed) {
    /** A claimed island, with the islands around it before any clearing. */
    private record ClaimedGround(ClaimedIsland claimed, List<Island> islands) {}

    private static final Function<ClaimedGround, Optional<Clearing>> FLAGSTAFF_SITES =
            Caches.memoize(128, ground -> ground.claimed.site(IslandTerrain.ofWorld(anywhere -> ground.islands)));

    /** Returns the islands in sight of a world position. */
    List<Island> visibleFrom(Vec2 placeM) {
        List<Island> placed = scene.islands().stream()
                .map(island -> island.placed(scene.locationM()))
                .toList();
        Archipelago archipelago = new Archipelago(seed);
        List<Island> visible = archipelago.visibleFrom(placeM, placed);
        Stream<Clearing> flagstaffs = SceneClaims.of(scene.entities(), scene.locationM()).stream()
                .filter(claimed -> visible.stream().map(Island::centreM).anyMatch(claimed::isAt))
                .map(claimed -> new ClaimedGround(claimed, archipelago.visibleFrom(claimed.centreM(), placed)))
                .flatMap(ground -> FLAGSTAFF_SITES.apply(ground).stream());
        Stream<Clearing> scripted = Stream.concat(
                        scene.clearings().stream(),
                        scene.entities().stream().flatMap(entity -> entity.clearings().stream()))
                .map(clearing -> clearing.shifted(scene.locationM()));
        List<Clearing> clearings = Stream.concat(scripted, flagstaffs).toList();
        return visible.stream().map(island -> island.cleared(clearings)).toList();
    }

    /** Returns whether a clearing, relative to the scene's origin, is on or near an island. */
    public boolean anyUnder(Clearing clearing) {
        Clearing placed = clearing.shifted(scene.locationM());
        return visibleFrom(placed.centreM()).stream()
                .anyMatch(island ->
                        placed.outsideM(island.centreM()) < island.spec().halfExtentM());
    }
}
