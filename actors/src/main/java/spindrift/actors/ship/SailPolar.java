package spindrift.actors.ship;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * The forces on a square rig at one instant. A drive of 1 holds the hull's top speed, like an engine's full throttle.
 *
 * @param fromDeg the bearing from the bow that the apparent wind comes from. It is positive to starboard
 * @param apparentMps the apparent wind's speed
 * @param pressure the apparent wind's pressure, which is about 1 in a fresh breeze for a ship of the standard size
 * @param drawing 0 if she heads too close to the true wind for her sails to draw, and 1 if they draw fully
 */
record SailPolar(double fromDeg, double apparentMps, double pressure, double drawing) {
    /** The angle from the true wind at which she makes the most ground to windward. */
    static final double CLOSE_HAULED_DEG = 68;

    /** The angle from the true wind within which she makes no way. */
    private static final double NO_GO_DEG = 56;

    /** The apparent wind at a pressure of 1, as a multiple of the hull's top speed. */
    private static final double UNIT_WIND = 1.43;

    /** The limit on the load that drives her. More wind only heels her further, and spills. */
    private static final double GREATEST_LOAD = 1.5;

    private static final double GREATEST_HEEL_DEG = 24;

    /** The heel under a small load on the beam, as a fraction of the greatest, for each unit of load. */
    private static final double TENDERNESS = 0.44;

    /** The shrouds stop the yards at this angle from square. */
    private static final double SHARPEST_BRACE_DEG = 55;

    static SailPolar of(ScaledHull body, double headingDeg, double speedMps, Vec2 windMps) {
        Vec2 ahead = Vec2.ofBearing(headingDeg);
        double fromAheadMps = -windMps.dot(ahead);
        double fromStarboardMps = windMps.dot(ahead.turnedLeft());
        // These vectors are in the hull's frame, where north is the bow.
        Vec2 apparent = new Vec2(fromStarboardMps, -fromAheadMps - speedMps);
        double trueDeg = Math.abs(Bearings.turnDeg(0, new Vec2(fromStarboardMps, -fromAheadMps).bearingDeg()));
        double share = apparent.length() / (UNIT_WIND * body.topSpeedMps());
        return new SailPolar(
                Bearings.turnDeg(0, apparent.bearingDeg()),
                apparent.length(),
                share * share,
                Scalars.smoothstep(NO_GO_DEG, CLOSE_HAULED_DEG - 1, trueDeg));
    }

    /** Returns the forward force under some fraction of her sail. */
    double drive(double sail) {
        return driveCoefficient() * load(sail);
    }

    /** Returns the fraction of her sail that gives a drive, or 1 if the wind cannot give that much. */
    double sailFor(double drive) {
        if (drive <= 0) {
            return 0;
        }
        if (drive >= drive(1)) {
            return 1;
        }
        double load = drive / driveCoefficient();
        return load / fourthRoot(1 - fourthPower(load / GREATEST_LOAD)) / pressure;
    }

    /** Returns the force to starboard, in the units of {@link #drive}. */
    double sideForce(double sail) {
        return sideCoefficient() * load(sail);
    }

    /** Returns the steady heel to starboard. */
    double heelDeg(double sail) {
        double moment = TENDERNESS * sideCoefficient() * sail * pressure;
        return GREATEST_HEEL_DEG * moment / Math.sqrt(1 + moment * moment);
    }

    /** Returns the best angle of the yards, which halves the angle between the wind and the bow. */
    double braceDeg() {
        return -Math.signum(fromDeg) * Math.min(90 - Math.abs(fromDeg) / 2, SHARPEST_BRACE_DEG);
    }

    /** Returns how the wind fills sails on yards at an angle, from -1, aback, to 1. */
    double fill(double braceDeg) {
        double fromBehind = -StrictMath.cos(Math.toRadians(fromDeg - braceDeg));
        double fill = Scalars.smoothstep(0, 0.25, fromBehind) * drawing - Scalars.smoothstep(0, -0.5, fromBehind);
        return fill * Scalars.smoothstep(0.3, 4, apparentMps);
    }

    /** Returns the drive for a unit of load. With the wind dead astern, the after sails shelter the others. */
    private double driveCoefficient() {
        double offDeg = Math.abs(fromDeg);
        return drawing * Scalars.smoothstep(25, 125, offDeg) * (1 - 0.3 * Scalars.smoothstep(125, 180, offDeg));
    }

    private double sideCoefficient() {
        double offDeg = Math.abs(fromDeg);
        return -Math.signum(fromDeg)
                * drawing
                * Scalars.smoothstep(15, 45, offDeg)
                * Scalars.smoothstep(180, 80, offDeg);
    }

    private double load(double sail) {
        double load = sail * pressure;
        return load / fourthRoot(1 + fourthPower(load / GREATEST_LOAD));
    }

    private static double fourthPower(double value) {
        return value * value * value * value;
    }

    private static double fourthRoot(double value) {
        return Math.sqrt(Math.sqrt(value));
    }
}
