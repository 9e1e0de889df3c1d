package spindrift.world.state;

import java.util.List;
import java.util.stream.Stream;
import spindrift.core.ground.Clearing;
import spindrift.core.math.Vec2;
import spindrift.terrain.archipelago.Archipelago;
import spindrift.terrain.island.Island;
import spindrift.world.scene.WorldScene;

/** The scripted and natural islands of one scene, with its clearings on them. */
public record SceneIslands(WorldScene scene, long seed) {
    /** Returns the islands in sight of a world position. */
    List<Island> visibleFrom(Vec2 placeM) {
        List<Island> placed = scene.islands().stream()
                .map(island -> island.placed(scene.locationM()))
                .toList();
        List<Clearing> clearings = Stream.concat(
                        scene.clearings().stream(),
                        scene.entities().stream().flatMap(entity -> entity.clearings().stream()))
                .map(clearing -> clearing.shifted(scene.locationM()))
                .toList();
        return new Archipelago(seed)
                .visibleFrom(placeM, placed).stream()
                        .map(island -> island.cleared(clearings))
                        .toList();
    }

    /** Returns whether a clearing, relative to the scene's origin, is on or near an island. */
    public boolean anyUnder(Clearing clearing) {
        Clearing placed = clearing.shifted(scene.locationM());
        return visibleFrom(placed.centreM()).stream()
                .anyMatch(island ->
                        placed.outsideM(island.centreM()) < island.spec().halfExtentM());
    }
}
