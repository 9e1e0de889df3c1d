package spindrift.sky.atmosphere;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;

/**
 * Where the sun and moon are, as unit vectors.
 *
 * @param moonPhase from 0, new, through 0.5, full, to 1
 */
@HashTag("Heavens")
public record Heavens(Vec3 sun, Vec3 moon, double moonPhase) {
    /** In radians. It is drawn at twice its true size, which is nearer to how people remember it. */
    public static final double MOON_RADIUS = 0.0095;

    private static final double MONTH_S = 29.530588 * 86_400;

    /** At midnight of day 0 it is nearly full, so the nights at both ends of that day have it. */
    private static final double FIRST_PHASE = 0.44;

    public static Heavens at(double skyS) {
        return of(Sun.directionAt(skyS), phaseAt(skyS));
    }

    /** The moon follows the sun round the sky, as far behind as its phase says. */
    public static Heavens of(Vec3 sun, double moonPhase) {
        Vec3 moon = Sun.direction(
                Sun.turnsOf(sun) - moonPhase, Sun.polewardOf(sun) * StrictMath.cos(Scalars.TAU * moonPhase));
        return new Heavens(sun, moon, moonPhase);
    }

    public static double phaseAt(double skyS) {
        return Scalars.fract(FIRST_PHASE + skyS / MONTH_S);
    }

    /** The share of the moon's disc that is lit. */
    public double moonLitShare() {
        return 0.5 - 0.5 * StrictMath.cos(Scalars.TAU * moonPhase);
    }
}
