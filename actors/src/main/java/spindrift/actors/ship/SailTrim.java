package spindrift.actors.ship;

import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.SailState;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Sets and trims a sailing ship's sails, and gives the forces that they apply to her hull. */
record SailTrim(ScaledHull body, SailPolar polar) {
    /** The throttle at which a ship presses on to regain her station. Above 1 it adds drive, but no sail. */
    static final double MOST_THROTTLE = 2;

    /** The time constants of setting sail, bracing the yards, filling and heeling. */
    private static final double SETTING_S = 4;

    private static final double BRACING_S = 1.5;
    private static final double FILLING_S = 0.8;
    private static final double HEELING_S = 1.2;
    private static final double FASTEST_BRACING_DEG_PER_S = 10;

    /** Her leeway under a unit of side force, as a fraction of her top speed. */
    private static final double LEEWAY = 0.035;

    /** The yaw acceleration that backed headsails give a ship of the standard size, even with no way on. */
    private static final double TURNING_DEG_PER_S2 = 1;

    /** The drag of sails that are aback, and of a negative throttle, in units of drive. */
    private static final double BACKING_DRAG = 0.12;

    private static final double BRAKING_DRAG = 0.4;

    static SailTrim of(ScaledHull body, PlanarMotion motion, Vec2 windMps) {
        return new SailTrim(body, SailPolar.of(body, motion.headingDeg(), motion.speedMps(), windMps));
    }

    /** Returns the throttle, or the fraction of her sail, that holds a speed. It is at most 1. */
    double throttleFor(double speedMps) {
        return polar.sailFor(ShipDynamics.resistance(speedMps / body.topSpeedMps()));
    }

    /** Returns the sails after a long time at one throttle in this wind. */
    SailState settled(double throttle) {
        double set = Scalars.clamp(throttle, 0, 1);
        return new SailState(set, polar.braceDeg() * inUse(set), polar.fill(polar.braceDeg()), polar.heelDeg(set));
    }

    SailState next(SailState sails, double throttle) {
        double set = towards(sails.set(), Scalars.clamp(throttle, 0, 1), SETTING_S);
        double bracing = Scalars.clamp(
                (polar.braceDeg() * inUse(set) - sails.braceDeg()) / BRACING_S,
                -FASTEST_BRACING_DEG_PER_S,
                FASTEST_BRACING_DEG_PER_S);
        double braceDeg = sails.braceDeg() + bracing * ShipActor.TICK_S;
        return new SailState(
                set,
                braceDeg,
                towards(sails.fill(), polar.fill(braceDeg), FILLING_S),
                towards(sails.heelDeg(), polar.heelDeg(set), HEELING_S));
    }

    /** Returns the next sails of a sinking ship. They stay set, but spill their wind. */
    SailState abandoned(SailState sails) {
        return new SailState(
                sails.set(),
                sails.braceDeg(),
                towards(sails.fill(), 0, SETTING_S),
                towards(sails.heelDeg(), 0, HEELING_S));
    }

    /** Returns the forward force. Sails that are aback stop her, but give her no sternway. */
    double drive(SailState sails, double throttle, double speedMps) {
        double working = Scalars.clamp(throttle, 0, MOST_THROTTLE * sails.set());
        double drag = BACKING_DRAG * sails.set() * Math.max(-sails.fill(), 0) * Math.min(polar.pressure(), 1)
                + BRAKING_DRAG * Math.max(-throttle, 0);
        return polar.drive(Math.min(working, 1)) * Math.max(working, 1) - drag * Scalars.clamp(speedMps, 0, 1);
    }

    /** Returns her steady sideways speed, to starboard. */
    double leewayMps(SailState sails) {
        return LEEWAY * body.topSpeedMps() * polar.sideForce(sails.set());
    }

    /** Returns the yaw acceleration that the sails add to full rudder. */
    double turningDegPerS2(SailState sails) {
        return TURNING_DEG_PER_S2 * inUse(sails.set()) * Math.min(polar.apparentMps() / 3, 1) / Math.sqrt(body.scale());
    }

    /** Returns 0 for furled sails, whose yards lie square, and 1 once a little is set. */
    private static double inUse(double set) {
        return Scalars.smoothstep(0, 0.1, set);
    }

    private static double towards(double value, double target, double lagS) {
        return Math.abs(target - value) < 1e-6 ? target : Scalars.mix(value, target, ShipActor.TICK_S / lagS);
    }
}
