package spindrift.actors.ship;

import com.google.common.collect.Iterables;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import spindrift.actors.claim.ClaimFlags;
import spindrift.actors.claim.ClaimedIsland;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.ActorRegistry;
import spindrift.actors.entity.Entity;
import spindrift.core.ground.Clearing;
import spindrift.core.math.Vec2;

/** Finds the islands that a scene's ships hold at its start, or claim during it. */
public final class SceneClaims {
    private SceneClaims() {}

    /** Returns each island once. {@code locationM} is the scene's origin. */
    public static List<ClaimedIsland> of(List<Entity> entities, Vec2 locationM) {
        List<Clearing> buildings = buildingsOf(entities, locationM);
        List<ClaimedIsland> islands = new ArrayList<>();
        for (ShipEntity ship : Iterables.filter(entities, ShipEntity.class)) {
            Stream.concat(
                            ship.voyage().carried().logbook().claims().stream()
                                    .map(claim -> new ClaimedIsland(
                                            ship.name(), claim.centreM(), claim.radiusM(), buildings)),
                            ship.voyage().claims().stream()
                                    .map(order -> new ClaimedIsland(
                                            ship.name(), locationM.plus(order.centreM()), order.radiusM(), buildings)))
                    .forEachOrdered(island -> {
                        if (islands.stream().noneMatch(known -> known.isAt(island.centreM()))) {
                            islands.add(island);
                        }
                    });
        }
        return List.copyOf(islands);
    }

    /** Returns the clearings of a scene's buildings, at world positions. */
    public static List<Clearing> buildingsOf(List<Entity> entities, Vec2 locationM) {
        return entities.stream()
                .flatMap(entity -> entity.clearings().stream())
                .map(clearing -> clearing.shifted(locationM))
                .toList();
    }

    /** Returns the flags that a scene's ships share. */
    static ClaimFlags flagsIn(ActorEnvironment environment) {
        ActorRegistry actors = environment.actors();
        return actors.shared(
                ClaimFlags.class,
                () -> new ClaimFlags(
                        of(actors.entitiesOf(Entity.class), environment.locationM()), environment.terrain()));
    }
}
