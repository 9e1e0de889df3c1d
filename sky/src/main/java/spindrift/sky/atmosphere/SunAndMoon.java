package spindrift.sky.atmosphere;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The unit directions of the sun and moon, and the moon's phase: from 0, new, through 0.5, full, to 1. */
@HashTag("Heavens")
public record SunAndMoon(Vec3 sun, Vec3 moon, double moonPhase) {
    /** The moon's angular radius in radians. It is twice the true one, which is nearer to how people remember it. */
    public static final double MOON_RADIUS = 0.0095;

    private static final double MONTH_S = 29.530588 * 86_400;

    /** The phase at midnight of day 0. It is nearly full, so the nights at both ends of that day are moonlit. */
    private static final double FIRST_PHASE = 0.44;

    public static SunAndMoon at(double skyS) {
        return of(Sun.directionAt(skyS), phaseAt(skyS));
    }

    /** Places the moon on the sun's path, lagging it by its phase. */
    public static SunAndMoon of(Vec3 sun, double moonPhase) {
        Vec3 moon = Sun.direction(
                Sun.turnsOf(sun) - moonPhase, Sun.polewardOf(sun) * StrictMath.cos(Scalars.TAU * moonPhase));
        return new SunAndMoon(sun, moon, moonPhase);
    }

    public static double phaseAt(double skyS) {
        return Scalars.fract(FIRST_PHASE + skyS / MONTH_S);
    }

    /** Returns the fraction of the moon's disc that is lit. */
    public double moonLitFraction() {
        return 0.5 - 0.5 * StrictMath.cos(Scalars.TAU * moonPhase);
    }
}
