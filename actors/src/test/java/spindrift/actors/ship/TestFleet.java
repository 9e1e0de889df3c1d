package spindrift.actors.ship;

import java.util.List;
import java.util.Optional;
import java.util.function.DoubleFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.CalmEnvironment;
import spindrift.actors.motion.SailingOrders;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.CarriedState;
import spindrift.actors.state.Damage;
import spindrift.actors.state.Logbook;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.PlayerInputs;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Vec2;

/** A fleet on flat water, whose wind and seabed are formulas. */
final class TestFleet {
    private record Waters(DoubleFunction<Vec2> wind, ToDoubleFunction<Vec2> ground) implements CalmEnvironment {
        @Override
        public TerrainQuery terrain() {
            return (pointM, detail) -> ground.applyAsDouble(pointM.flat());
        }

        @Override
        public Vec2 windMps(double sceneS) {
            return wind.apply(sceneS);
        }
    }

    private final Fleet fleet;

    TestFleet(ActorEnvironment environment, ShipEntity... ships) {
        fleet = new Fleet(List.of(ships), environment, PlayerInputs.NONE);
    }

    /** Returns open sea under a north wind. */
    static ActorEnvironment northerly(double windMps) {
        return northerly(windMps, at -> -32);
    }

    static ActorEnvironment northerly(double windMps, ToDoubleFunction<Vec2> ground) {
        return waters(sceneS -> new Vec2(0, windMps), ground);
    }

    static ActorEnvironment waters(DoubleFunction<Vec2> wind, ToDoubleFunction<Vec2> ground) {
        return new Waters(wind, ground);
    }

    static ShipEntity ship(String name, Hull hull, Vec2 atM, double headingDeg, double speedMps, Steering steering) {
        ShipEntity.Start start = new ShipEntity.Start(atM, headingDeg, speedMps);
        return new ShipEntity(name, hull, hull.lengthM(), start, steering, Optional.empty(), false);
    }

    /** Returns a ship that starts to sink at the scene's start. */
    static ShipEntity sinking(ShipEntity ship) {
        return damaged(ship, new Damage(0, 1, Vec2.ZERO, List.of(), List.of(), List.of(), Optional.of(0.0)));
    }

    static ShipEntity damaged(ShipEntity ship, Damage damage) {
        return new ShipEntity(
                ship.name(),
                ship.hull(),
                ship.lengthM(),
                ship.start(),
                ship.steering(),
                ship.model(),
                false,
                ship.livery(),
                ship.lamps(),
                ship.armament(),
                new VoyagePlan(
                        new CarriedState(damage, List.of(), List.of(), Logbook.EMPTY, Optional.empty()),
                        List.of(),
                        List.of()));
    }

    static Steering route(Vec2 toM, double throttle) {
        return Steering.under(new SailingOrders(Optional.of(toM), Optional.empty(), Optional.empty(), false), throttle);
    }

    static Steering station(String leader, Optional<Vec2> offsetM, boolean startsInPlace) {
        SailingOrders.ConvoyStation station = new SailingOrders.ConvoyStation(leader, offsetM);
        return Steering.under(
                new SailingOrders(Optional.empty(), Optional.empty(), Optional.of(station), startsInPlace), 1);
    }

    static Steering helm(double throttle, double rudder) {
        return new Steering(List.of(new Steering.Helm(0, throttle, rudder)), List.of(), 1, List.of());
    }

    /** Returns a replay of poses along a straight line, for ten minutes. */
    static Steering replay(Vec2 fromM, double headingDeg, double speedMps) {
        Vec2 toM = fromM.plus(Vec2.ofBearing(headingDeg).times(600 * speedMps));
        List<Steering.RecordedPose> poses = List.of(
                new Steering.RecordedPose(0, fromM, headingDeg, Optional.empty()),
                new Steering.RecordedPose(600, toM, headingDeg, Optional.empty()));
        return new Steering(List.of(), List.of(), 1, poses);
    }

    PlanarMotion at(double sceneS, int id) {
        return fleet.stateAt(Math.round(sceneS * ShipActor.TICKS_PER_SECOND))
                .motions()
                .get(id);
    }

    /** Returns a body's motion at every tick up to a time. */
    List<PlanarMotion> track(int id, double untilS) {
        return LongStream.rangeClosed(0, Math.round(untilS * ShipActor.TICKS_PER_SECOND))
                .mapToObj(tick -> fleet.stateAt(tick).motions().get(id))
                .toList();
    }
}
