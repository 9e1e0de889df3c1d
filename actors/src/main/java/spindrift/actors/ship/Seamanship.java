package spindrift.actors.ship;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.PlayerInputs;
import spindrift.core.math.Vec2;

/** Computes the horizontal motion of all a scene's floating bodies, one tick at a time. It keeps no state. */
final class Seamanship {
    private record Mover(
            ShipEntity ship,
            ScaledHull body,
            Autopilot autopilot,
            ShipDynamics dynamics,
            Optional<PosePlayback> playback) {}

    private final ActorEnvironment environment;
    private final List<Mover> movers;

    Seamanship(List<ShipEntity> ships, ActorEnvironment environment) {
        this.environment = environment;
        movers = ships.stream().map(this::moverOf).toList();
    }

    private Mover moverOf(ShipEntity ship) {
        ScaledHull body = ship.body();
        return new Mover(
                ship,
                body,
                new Autopilot(ship, body, environment.locationM()),
                new ShipDynamics(body, environment),
                PosePlayback.of(ship.steering(), environment.locationM()));
    }

    List<PlanarMotion> first() {
        return movers.stream().map(this::firstOf).toList();
    }

    private PlanarMotion firstOf(Mover mover) {
        ShipEntity.Start start = mover.ship.start();
        double throttle = ShipDynamics.resistance(start.speedMps() / mover.body.topSpeedMps());
        Vec2 atM = environment.locationM().plus(start.atM());
        return mover.playback
                .map(poses -> poses.motionAt(0, mover.body))
                .orElse(new PlanarMotion(atM, start.headingDeg(), start.speedMps(), 0, throttle, 0, 0));
    }

    /** Returns a body's motion at a tick before the scene's start, when it held its first course and speed. */
    static PlanarMotion beforeStart(PlanarMotion first, long tick) {
        Vec2 atM = first.atM()
                .plus(Vec2.ofBearing(first.headingDeg()).times(first.speedMps() * (double) tick * ShipActor.TICK_S));
        return new PlanarMotion(atM, first.headingDeg(), first.speedMps(), 0, first.throttle(), 0, 0, first.sails());
    }

    List<PlanarMotion> next(FleetState before, PlayerInputs inputs) {
        long tick = before.tick() + 1;
        double sceneS = (double) tick / ShipActor.TICKS_PER_SECOND;
        return IntStream.range(0, movers.size())
                .mapToObj(id -> {
                    Mover mover = movers.get(id);
                    PlanarMotion motion = before.motions().get(id);
                    Autopilot.HelmInputs helm = inputs.at(tick, id)
                            .map(input -> new Autopilot.HelmInputs(input.throttle(), input.rudder(), 0))
                            .orElseGet(() -> mover.autopilot.at(sceneS, motion));
                    return mover.playback
                            .map(poses -> poses.motionAt(sceneS, mover.body))
                            .orElseGet(() -> mover.dynamics.next(motion, helm, sceneS));
                })
                .toList();
    }
}
