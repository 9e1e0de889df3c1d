package spindrift.actors.ship;

import java.util.Optional;
import spindrift.actors.boat.Hull;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.SailState;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Simulates a hull's horizontal motion under its engine or sails and its rudder, and stops it when it runs aground. */
record ShipDynamics(ScaledHull body, Keel keel, Optional<Mooring> mooring) {
    /** Full thrust with no drag would reach top speed in the time that this many lengths take at top speed. */
    private static final double ACCELERATION_LENGTHS = 3;

    /** The fraction of resistance at top speed that is linear in speed. It brings a coasting hull to rest. */
    private static final double VISCOUS = 0.15;

    /** Steering coefficients, which give a turning circle about five lengths across. */
    private static final double RUDDER_FORCE = 1.6;

    private static final double YAW_DAMPING = 3;
    private static final double STILL_YAW_DAMPING = 0.25;
    private static final double HELM_LAG_S = 0.7;

    /** The yaw acceleration of a hull of 26 m that turns short round, with full rudder and no way on. */
    private static final double SHORT_TURN_DEG_PER_S2 = 1;

    /** The keel clearances, in drafts, below which thrust fades and the hull grinds on the bottom. */
    private static final double FADING_DRAFTS = 0.6;

    private static final double GRINDING_DRAFTS = 0.2;
    private static final double GRINDING_MPS2 = 2.5;

    /** The deceleration of a sinking hull. From top speed, it stops in half the time that it takes to go under. */
    private static final double SWAMPED_MPS2 = 0.4;

    /** The damping of sideways slip: its linear part at the hull's natural rate, and its drag coefficient. */
    private static final double SLIP_DAMPING = 0.6;

    private static final double SLIP_DRAG = 0.5;

    /** Slip that is slower than this stops. */
    private static final double LEAST_SLIP_MPS = 1e-3;

    /** The forces of an engine or sails: forward, in yaw at full rudder, and as the leeway that they cause. */
    private record Propulsion(double drive, double turningDegPerS2, double leewayMps) {}

    /** Returns the throttle that holds a fraction of top speed. */
    static double resistance(double share) {
        return VISCOUS * share + (1 - VISCOUS) * share * Math.abs(share);
    }

    /** Returns the fraction of top speed that a throttle holds, which is the inverse of {@link #resistance}. */
    static double steadyShare(double throttle) {
        double root = Math.sqrt(VISCOUS * VISCOUS + 4 * (1 - VISCOUS) * Math.abs(throttle));
        return Math.signum(throttle) * (root - VISCOUS) / (2 * (1 - VISCOUS));
    }

    /** Returns the motion a tick later. */
    PlanarMotion next(PlanarMotion motion, HelmInputs commands, Handling handling, TickWind wind) {
        if (!handling.afloat()) {
            return motion.moving(0, Vec2.ZERO, 0).steered(0, motion.rudder(), motion.waypoint(), motion.pilot());
        }
        Vec2 ahead = Vec2.ofBearing(motion.headingDeg());
        Keel.Soundings bed = keel.sound(motion.atM(), ahead);
        double lag = ShipActor.TICK_S / HELM_LAG_S;
        PlanarMotion steered = motion.steered(
                Scalars.mix(motion.throttle(), handling.sinking() ? 0 : commands.throttle(), lag),
                Scalars.mix(motion.rudder(), commands.rudder(), lag),
                commands.waypoint(),
                commands.pilot());
        double shortTurn = commands.turnsShort() ? shortTurnDegPerS2(motion) : 0;
        Propulsion propulsion = new Propulsion(steered.throttle(), shortTurn, 0);
        if (body.hasSails()) {
            SailTrim trim = SailTrim.of(body, motion, wind.velocityMps());
            SailState sails =
                    handling.sinking() ? trim.abandoned(motion.sails()) : trim.next(motion.sails(), steered.throttle());
            steered = steered.under(sails);
            propulsion = new Propulsion(
                    trim.drive(sails, steered.throttle(), motion.speedMps()),
                    Math.max(trim.turningDegPerS2(sails), shortTurn),
                    trim.leewayMps(sails) * handling.thrust());
        }
        if (commands.pilot().anchored() && !handling.sinking()) {
            return advanced(mooring.orElseThrow().pulled(steered, ahead, wind.velocityMps()), Vec2.ZERO, ahead, bed);
        }
        PlanarMotion driven = driven(steered, propulsion, handling, bed);
        return advanced(
                slipping(driven, ahead, propulsion.leewayMps),
                handling.sinking() ? Vec2.ZERO : wind.driftOf(body),
                ahead,
                bed);
    }

    private double shortTurnDegPerS2(PlanarMotion motion) {
        return SHORT_TURN_DEG_PER_S2
                * Math.sqrt(Hull.STEAMER.lengthM() / body.lengthM())
                * Scalars.smoothstep(0.7, 0.2, motion.speedMps() / body.topSpeedMps());
    }

    private PlanarMotion driven(PlanarMotion motion, Propulsion propulsion, Handling handling, Keel.Soundings bed) {
        double speedMps = speedAfter(motion, propulsion.drive * handling.thrust(), bed);
        double lengthsPerS = speedMps / body.lengthM();
        double rudder = motion.rudder() * handling.rudder();
        double yaw = Math.toDegrees(RUDDER_FORCE * rudder * lengthsPerS * Math.abs(lengthsPerS))
                - motion.turnDegPerS() * (STILL_YAW_DAMPING + YAW_DAMPING * Math.abs(lengthsPerS));
        if (propulsion.turningDegPerS2 > 0) {
            yaw += rudder * propulsion.turningDegPerS2;
        }
        if (handling.sinking()) {
            speedMps -= Scalars.clamp(speedMps, -SWAMPED_MPS2 * ShipActor.TICK_S, SWAMPED_MPS2 * ShipActor.TICK_S);
        }
        return motion.moving(speedMps, motion.slipMps(), motion.turnDegPerS() + yaw * ShipActor.TICK_S);
    }

    /** Returns the next speed. Only the clearance at the leading end limits thrust, so a grounded ship can back off. */
    private double speedAfter(PlanarMotion motion, double drive, Keel.Soundings bed) {
        double topMps = body.topSpeedMps();
        double fade = Scalars.smoothstep(0, FADING_DRAFTS * body.draftM(), keel.clearanceM(bed, drive));
        double netThrust = drive * fade - resistance(motion.speedMps() / topMps);
        double accelerationMps2 = netThrust * topMps * topMps / (ACCELERATION_LENGTHS * body.lengthM());
        double speedMps = motion.speedMps() + accelerationMps2 * ShipActor.TICK_S;
        double grinding =
                GRINDING_MPS2 * Scalars.smoothstep(GRINDING_DRAFTS * body.draftM(), 0, keel.clearanceM(bed, speedMps));
        return Math.signum(speedMps) * Math.max(Math.abs(speedMps) - grinding * ShipActor.TICK_S, 0) + 0.0;
    }

    /** Damps the slip towards the leeway. A hull's slip along its keel becomes speed, but a crate has no keel. */
    private PlanarMotion slipping(PlanarMotion motion, Vec2 ahead, double leewayMps) {
        if (leewayMps == 0 && motion.slipMps().equals(Vec2.ZERO)) {
            return motion;
        }
        double alongMps = body.hasKeel() ? motion.slipMps().dot(ahead) : 0;
        Vec2 steadyMps = Bearings.starboardOf(ahead).times(leewayMps);
        Vec2 excessMps = motion.slipMps().minus(ahead.times(alongMps)).minus(steadyMps);
        double perS = SLIP_DAMPING / Math.sqrt(body.beamM()) + SLIP_DRAG * excessMps.length() / body.beamM();
        Vec2 slipMps = steadyMps.plus(excessMps.times(1 / (1 + perS * ShipActor.TICK_S)));
        boolean stopped = leewayMps == 0 && slipMps.length() < LEAST_SLIP_MPS;
        return motion.moving(motion.speedMps() + alongMps, stopped ? Vec2.ZERO : slipMps, motion.turnDegPerS());
    }

    /** Moves a body by its velocity for a tick, unless that would take it further aground. */
    private PlanarMotion advanced(PlanarMotion motion, Vec2 driftMps, Vec2 ahead, Keel.Soundings bed) {
        double headingDeg = motion.headingDeg() + motion.turnDegPerS() * ShipActor.TICK_S;
        Vec2 nextAhead = headingDeg == motion.headingDeg() ? ahead : Vec2.ofBearing(headingDeg);
        Vec2 velocityMps = nextAhead.times(motion.speedMps()).plus(driftMps).plus(motion.slipMps());
        Vec2 atM = motion.atM().plus(velocityMps.times(ShipActor.TICK_S));
        Keel.Soundings nextBed = keel.sound(atM, nextAhead);
        double beforeM = keel.clearanceM(bed);
        if (keel.clearanceM(nextBed) < Math.min(beforeM, 0)) {
            return motion.placed(keel.nudged(motion.atM(), ahead, bed), motion.headingDeg())
                    .moving(0, Vec2.ZERO, 0);
        }
        return motion.placed(beforeM < 0 ? keel.nudged(atM, nextAhead, nextBed) : atM, headingDeg);
    }
}
