package spindrift.actors.ship;

import com.google.common.base.Suppliers;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.motion.SailingOrders;
import spindrift.actors.state.PilotState;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.SailState;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Computes one body's horizontal motion, apart from collisions. It keeps no state. */
final class FloatingBody {
    private final ShipEntity ship;
    private final ScaledHull size;
    private final Supplier<CollisionShape> shape;
    private final Keel keel;
    private final Vec2 originM;
    private final Autopilot autopilot;
    private final Optional<Supplier<RouteFollowing>> route;
    private final Optional<StationKeeping> station;
    private final Optional<Mooring> mooring;
    private final ShipDynamics dynamics;
    private final Optional<PosePlayback> playback;

    /** Creates one of a scene's bodies. Its route is planned, and its model measured, when they are first needed. */
    FloatingBody(List<ShipEntity> ships, int id, ActorEnvironment environment) {
        ship = ships.get(id);
        size = ship.body();
        shape = Suppliers.memoize(() -> CollisionShape.of(ships.get(id)))::get;
        keel = new Keel(size, environment.terrain());
        originM = environment.locationM();
        double speedMps = ship.start().speedMps();
        double throttle = size.hasSails()
                ? SailTrim.of(size, atStart(), environment.windMps(0)).throttleFor(speedMps)
                : ShipDynamics.resistance(speedMps / size.topSpeedMps());
        autopilot = new Autopilot(ship, size, originM, throttle, new Tacking(size, keel));
        SailingOrders orders = ship.steering().orders();
        CourseKeeping keeping = new CourseKeeping(size, keel, autopilot.tacking());
        PlannedRoutes routes = PlannedRoutes.of(environment);
        route = orders.hasDestination()
                ? Optional.of(Suppliers.memoize(
                        () -> new RouteFollowing(ships.get(id), keeping, routes.legsOf(ships.get(id))))::get)
                : Optional.empty();
        station = new Convoys(ships).placeOf(id).map(place -> StationKeeping.of(place, ships, keeping));
        mooring = orders.anchorM()
                .map(atM -> new Mooring(keeping.body(), environment.locationM().plus(atM)));
        dynamics = new ShipDynamics(size, keel, mooring);
        playback = PosePlayback.of(ship.steering(), originM);
    }

    ScaledHull size() {
        return size;
    }

    CollisionShape shape() {
        return shape.get();
    }

    Keel keel() {
        return keel;
    }

    boolean isGhost() {
        return ship.ghost();
    }

    boolean followsPoses() {
        return playback.isPresent();
    }

    /** Returns the first position, heading and speed. {@code others} gives the same for another body, by its id. */
    PlanarMotion placed(IntFunction<PlanarMotion> others, Vec2 windMps) {
        if (playback.isPresent()) {
            return playback.get().motionAt(0, size);
        }
        if (!ship.steering().orders().startsInPlace()) {
            return atStart();
        }
        return station.map(keeping -> keeping.onStation(others.apply(keeping.leaderId())))
                .or(() -> mooring.map(cable -> cable.settled(windMps, keel)))
                .orElseGet(this::atStart);
    }

    /** Returns the motion at tick 0, with her engine or her sails in equilibrium, given where every body is placed. */
    PlanarMotion first(PlanarMotion placed, List<PlanarMotion> fleet, Vec2 windMps) {
        SailTrim trim = SailTrim.of(size, placed, windMps);
        if (playback.isPresent()) {
            return size.hasSails() ? placed.under(trim.settled(replayedSail(trim, placed))) : placed;
        }
        if (Mooring.startsAnchored(ship)) {
            return placed.steered(0, 0, 0, PilotState.ANCHORED)
                    .under(size.hasSails() ? trim.settled(0) : placed.sails());
        }
        if (!size.hasSails()) {
            return placed.steered(
                    ShipDynamics.resistance(placed.speedMps() / size.topSpeedMps()), 0, 0, PilotState.NONE);
        }
        double throttle = helm(0, placed, fleet, windMps).throttle();
        SailState sails = trim.settled(throttle);
        double leewayMps = trim.leewayMps(sails);
        Vec2 slipMps = leewayMps == 0
                ? Vec2.ZERO
                : Vec2.ofBearing(placed.headingDeg() + 90).times(leewayMps);
        return placed.steered(throttle, 0, 0, PilotState.NONE).under(sails).moving(placed.speedMps(), slipMps, 0);
    }

    /** Returns the controls that the script gives her at a tick, from the motions a tick earlier. */
    HelmInputs helm(long tick, PlanarMotion motion, List<PlanarMotion> fleet, Vec2 windMps) {
        if (station.isPresent()) {
            return station.get().at(tick, motion, fleet, windMps);
        }
        return route.isPresent() ? route.get().get().at(tick, motion, windMps) : autopilot.at(tick, motion, windMps);
    }

    PlanarMotion next(long tick, PlanarMotion before, HelmInputs helm, Handling handling, TickWind wind) {
        if (playback.isEmpty()) {
            return dynamics.next(before, helm, handling, wind);
        }
        PlanarMotion motion = playback.get().motionAt((double) tick / ShipActor.TICKS_PER_SECOND, size);
        if (!size.hasSails()) {
            return motion;
        }
        SailTrim trim = SailTrim.of(size, motion, wind.velocityMps());
        return motion.under(trim.next(before.sails(), replayedSail(trim, motion)));
    }

    /** Returns the sail that suits a recorded speed. A ship that has all but stopped furls it, whatever her heading. */
    private static double replayedSail(SailTrim trim, PlanarMotion motion) {
        return trim.throttleFor(motion.speedMps()) * Scalars.smoothstep(0.05, 0.3, motion.speedMps());
    }

    private PlanarMotion atStart() {
        ShipEntity.Start start = ship.start();
        return new PlanarMotion(originM.plus(start.atM()), start.headingDeg(), start.speedMps(), 0, 0, 0, 0);
    }
}
