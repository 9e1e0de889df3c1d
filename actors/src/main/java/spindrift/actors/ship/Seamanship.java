package spindrift.actors.ship;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.FleetState;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.PlayerInputs;
import spindrift.core.math.Vec2;

/** Computes the horizontal motion of all a scene's floating bodies, one tick at a time. It keeps no state. */
final class Seamanship {
    private final ActorEnvironment environment;
    private final List<FloatingBody> bodies;
    private final boolean feelsWind;
    private final boolean drifts;

    Seamanship(List<ShipEntity> ships, ActorEnvironment environment) {
        this.environment = environment;
        bodies = IntStream.range(0, ships.size())
                .mapToObj(id -> new FloatingBody(ships, id, environment))
                .toList();
        feelsWind = ships.stream()
                .anyMatch(ship -> ship.body().hasSails()
                        || ship.steering().orders().anchorM().isPresent());
        drifts = ships.stream().anyMatch(ship -> ship.hull() == Hull.CRATE);
    }

    List<PlanarMotion> first() {
        Vec2 windMps = windAt(0).velocityMps();
        List<PlanarMotion> placed = IntStream.range(0, bodies.size())
                .mapToObj(id -> placed(id, windMps))
                .toList();
        return IntStream.range(0, bodies.size())
                .mapToObj(id -> bodies.get(id).first(placed.get(id), placed, windMps))
                .toList();
    }

    private PlanarMotion placed(int id, Vec2 windMps) {
        return bodies.get(id).placed(other -> placed(other, windMps), windMps);
    }

    /** Returns a body's motion at a tick before the scene's start, when it held its first course and speed. */
    static PlanarMotion beforeStart(PlanarMotion first, long tick) {
        Vec2 atM = first.atM()
                .plus(Vec2.ofBearing(first.headingDeg()).times(first.speedMps() * (double) tick * ShipActor.TICK_S))
                .plus(first.slipMps().times((double) tick * ShipActor.TICK_S));
        return first.placed(atM, first.headingDeg())
                .moving(first.speedMps(), first.slipMps(), 0)
                .steered(first.throttle(), 0, 0, first.pilot());
    }

    List<PlanarMotion> next(FleetState before, PlayerInputs inputs) {
        long tick = before.tick() + 1;
        double sceneS = (double) tick / ShipActor.TICKS_PER_SECOND;
        TickWind wind = windAt(sceneS);
        List<PlanarMotion> motions = new ArrayList<>(bodies.size());
        List<SweptBody> solid = new ArrayList<>(bodies.size());
        for (int id = 0; id < bodies.size(); id++) {
            FloatingBody body = bodies.get(id);
            Handling handling = Handling.of(before.conditions().get(id), body.size(), sceneS);
            PlanarMotion motion = before.motions().get(id);
            HelmInputs helm = inputs.at(tick, id)
                    .map(player -> HelmInputs.of(player.throttle(), player.rudder()))
                    .orElseGet(() -> body.helm(tick, motion, before.motions(), wind.velocityMps()));
            motions.add(body.next(tick, motion, helm, handling, wind));
            if (handling.afloat() && !body.isGhost()) {
                solid.add(new SweptBody(id, body, motion, motions.get(id), wind.driftOf(body.size())));
            }
        }
        if (solid.size() > 1) {
            Collisions.resolve(solid).forEach(motions::set);
        }
        return motions;
    }

    /** Reads the wind only if some body needs it. */
    private TickWind windAt(double sceneS) {
        return new TickWind(
                feelsWind ? new SampledWind(environment).at(sceneS) : Vec2.ZERO,
                drifts ? environment.windMps(Math.floor(sceneS)) : Vec2.ZERO);
    }
}
