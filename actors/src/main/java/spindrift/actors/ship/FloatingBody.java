package spindrift.actors.ship;

import com.google.common.base.Suppliers;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.PlayerInput;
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
    private final ShipDynamics dynamics;
    private final Optional<PosePlayback> playback;

    FloatingBody(ShipEntity ship, ActorEnvironment environment) {
        this.ship = ship;
        size = ship.body();
        originM = environment.locationM();
        shape = Suppliers.memoize(() -> CollisionShape.of(ship))::get;
        keel = new Keel(size, environment.terrain());
        double speedMps = ship.start().speedMps();
        double throttle = size.hasSails()
                ? SailTrim.of(size, atStart(0), environment.windMps(0)).throttleFor(speedMps)
                : ShipDynamics.resistance(speedMps / size.topSpeedMps());
        autopilot = new Autopilot(ship, size, originM, throttle, new Tacking(size, keel));
        dynamics = new ShipDynamics(size, keel);
        playback = PosePlayback.of(ship.steering(), originM);
    }

    ScaledHull size() {
        return size;
    }

    /** Returns its outline and mass. A floating prop's model is measured when this is first called. */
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

    PlanarMotion first(TickWind wind) {
        if (playback.isPresent()) {
            PlanarMotion motion = playback.get().motionAt(0, size);
            SailTrim trim = SailTrim.of(size, motion, wind.velocityMps());
            return size.hasSails() ? motion.under(trim.settled(replayedSail(trim, motion))) : motion;
        }
        PlanarMotion motion = atStart(autopilot.startThrottle());
        if (!size.hasSails()) {
            return motion;
        }
        double throttle = autopilot.at(0, motion, wind.velocityMps()).throttle();
        SailTrim trim = SailTrim.of(size, motion, wind.velocityMps());
        SailState sails = trim.settled(throttle);
        double leewayMps = trim.leewayMps(sails);
        Vec2 slipMps = leewayMps == 0
                ? Vec2.ZERO
                : Vec2.ofBearing(motion.headingDeg() + 90).times(leewayMps);
        return atStart(throttle).under(sails).moving(motion.speedMps(), slipMps, 0);
    }

    PlanarMotion next(long tick, PlanarMotion before, Optional<PlayerInput> input, Handling handling, TickWind wind) {
        if (playback.isPresent()) {
            PlanarMotion motion = playback.get().motionAt((double) tick / ShipActor.TICKS_PER_SECOND, size);
            if (!size.hasSails()) {
                return motion;
            }
            SailTrim trim = SailTrim.of(size, motion, wind.velocityMps());
            return motion.under(trim.next(before.sails(), replayedSail(trim, motion)));
        }
        HelmInputs helm = input.map(player -> HelmInputs.of(player.throttle(), player.rudder()))
                .orElseGet(() -> autopilot.at(tick, before, wind.velocityMps()));
        return dynamics.next(before, helm, handling, wind);
    }

    /** Returns the sail that suits a recorded speed. A ship that has all but stopped furls it, whatever her heading. */
    private static double replayedSail(SailTrim trim, PlanarMotion motion) {
        return trim.throttleFor(motion.speedMps()) * Scalars.smoothstep(0.05, 0.3, motion.speedMps());
    }

    private PlanarMotion atStart(double throttle) {
        ShipEntity.Start start = ship.start();
        return new PlanarMotion(originM.plus(start.atM()), start.headingDeg(), start.speedMps(), 0, throttle, 0, 0);
    }
}
