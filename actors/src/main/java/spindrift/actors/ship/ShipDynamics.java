package spindrift.actors.ship;

import java.util.Comparator;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Simulates a hull's horizontal motion under its engine and rudder, and stops it when it runs aground. */
record ShipDynamics(ScaledHull body, ActorEnvironment environment) {
    /** Full thrust with no drag would reach top speed in the time that this many lengths take at top speed. */
    private static final double ACCELERATION_LENGTHS = 3;

    /** The fraction of resistance at top speed that is linear in speed. It brings a coasting hull to rest. */
    private static final double VISCOUS = 0.15;

    /** Steering coefficients, which give a turning circle about five lengths across. */
    private static final double RUDDER_FORCE = 1.6;

    private static final double YAW_DAMPING = 3;
    private static final double STILL_YAW_DAMPING = 0.25;
    private static final double HELM_LAG_S = 0.7;

    /** The keel clearances, in drafts, below which thrust fades and the hull grinds on the bottom. */
    private static final double FADING_DRAFTS = 0.6;

    private static final double GRINDING_DRAFTS = 0.2;
    private static final double GRINDING_MPS2 = 2.5;
    private static final double NUDGE_MPS = 0.25;

    /** A crate's downwind drift, as a fraction of the wind speed. */
    private static final double LEEWAY = 0.02;

    /** Returns the throttle that holds a fraction of top speed. */
    static double resistance(double share) {
        return VISCOUS * share + (1 - VISCOUS) * share * Math.abs(share);
    }

    /** Returns the fraction of top speed that a throttle holds, which is the inverse of {@link #resistance}. */
    static double steadyShare(double throttle) {
        double root = Math.sqrt(VISCOUS * VISCOUS + 4 * (1 - VISCOUS) * Math.abs(throttle));
        return Math.signum(throttle) * (root - VISCOUS) / (2 * (1 - VISCOUS));
    }

    PlanarMotion next(PlanarMotion motion, Autopilot.HelmInputs commands, double sceneS) {
        double lag = ShipActor.TICK_S / HELM_LAG_S;
        double throttle = Scalars.mix(motion.throttle(), commands.throttle(), lag);
        double rudder = Scalars.mix(motion.rudder(), commands.rudder(), lag);
        double speedMps = speedAfter(motion, throttle);
        double lengthsPerS = speedMps / body.lengthM();
        double yaw = Math.toDegrees(RUDDER_FORCE * rudder * lengthsPerS * Math.abs(lengthsPerS))
                - motion.turnDegPerS() * (STILL_YAW_DAMPING + YAW_DAMPING * Math.abs(lengthsPerS));
        double turn = motion.turnDegPerS() + yaw * ShipActor.TICK_S;
        double headingDeg = motion.headingDeg() + turn * ShipActor.TICK_S;
        Vec2 driftMps = body.hull() == Hull.CRATE
                ? environment.windMps(Math.floor(sceneS)).times(LEEWAY)
                : Vec2.ZERO;
        Vec2 atM = motion.atM()
                .plus(Vec2.ofBearing(headingDeg).times(speedMps).plus(driftMps).times(ShipActor.TICK_S));
        double beforeM = clearanceM(motion.atM(), motion.headingDeg());
        if (clearanceM(atM, headingDeg) < Math.min(beforeM, 0)) {
            Vec2 stoppedM = nudged(motion.atM(), motion.headingDeg());
            return new PlanarMotion(stoppedM, motion.headingDeg(), 0, 0, throttle, rudder, commands.waypoint());
        }
        Vec2 movedM = beforeM < 0 ? nudged(atM, headingDeg) : atM;
        return new PlanarMotion(movedM, headingDeg, speedMps, turn, throttle, rudder, commands.waypoint());
    }

    /** Returns the next speed. Only the clearance at the leading end limits thrust, so a grounded ship can back off. */
    private double speedAfter(PlanarMotion motion, double throttle) {
        double topMps = body.topSpeedMps();
        double fade = Scalars.smoothstep(0, FADING_DRAFTS * body.draftM(), clearanceM(motion, Math.signum(throttle)));
        double netThrust = throttle * fade - resistance(motion.speedMps() / topMps);
        double accelerationMps2 = netThrust * topMps * topMps / (ACCELERATION_LENGTHS * body.lengthM());
        double speedMps = motion.speedMps() + accelerationMps2 * ShipActor.TICK_S;
        double grinding = GRINDING_MPS2
                * Scalars.smoothstep(GRINDING_DRAFTS * body.draftM(), 0, clearanceM(motion, Math.signum(speedMps)));
        return Math.signum(speedMps) * Math.max(Math.abs(speedMps) - grinding * ShipActor.TICK_S, 0) + 0.0;
    }

    /** Returns a point of the keel. {@code end} is 1 for the bow and -1 for the stern. */
    private Vec2 keelM(Vec2 atM, double headingDeg, double end) {
        return atM.plus(Vec2.ofBearing(headingDeg).times(0.45 * end * body.lengthM()));
    }

    private double clearanceM(PlanarMotion motion, double end) {
        return -bedM(keelM(motion.atM(), motion.headingDeg(), end)) - body.draftM();
    }

    private Vec2 shallowestM(Vec2 atM, double headingDeg) {
        return Stream.of(1, 0, -1)
                .map(end -> keelM(atM, headingDeg, end))
                .max(Comparator.comparingDouble(this::bedM))
                .orElseThrow();
    }

    /** Returns the least clearance along the keel. */
    double clearanceM(Vec2 atM, double headingDeg) {
        return -bedM(shallowestM(atM, headingDeg)) - body.draftM();
    }

    /** Moves a grounded hull down the slope where it touches, so that it never gets stuck. */
    private Vec2 nudged(Vec2 atM, double headingDeg) {
        Vec2 touching = shallowestM(atM, headingDeg);
        ToDoubleFunction<Vec2> fall = step -> bedM(touching.minus(step)) - bedM(touching.plus(step));
        Vec2 downhill = new Vec2(fall.applyAsDouble(new Vec2(2, 0)), fall.applyAsDouble(new Vec2(0, 2)));
        return atM.plus(downhill.times(NUDGE_MPS * ShipActor.TICK_S / Math.max(downhill.length(), 1e-6)));
    }

    private double bedM(Vec2 atM) {
        return environment.terrain().heightM(atM, Detail.ADAPTIVE);
    }
}
