package spindrift.sky.atmosphere;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The weights of day, twilight and night for one position of the sun. They sum to 1. */
public record DayPhase(double day, double twilight, double night) {
    /** The sun's elevations, in degrees, between which day fades out and between which night fades in. */
    private static final double FULL_DAY = 6;

    private static final double NO_DAY = -2;
    private static final double NO_NIGHT = -3;
    private static final double FULL_NIGHT = -13;

    public static DayPhase of(Vec3 sun) {
        double elevationDeg = sun.elevationDeg();
        double day = Scalars.smoothstep(NO_DAY, FULL_DAY, elevationDeg);
        double night = Scalars.smoothstep(NO_NIGHT, FULL_NIGHT, elevationDeg);
        return new DayPhase(day, 1 - day - night, night);
    }

    /** Returns how far the night's lighting replaces the day's: 0 until just before sunset, and 1 from 3.5° below. */
    public static double darkness(Vec3 sun) {
        return Scalars.smoothstep(0.04, -0.06, sun.y());
    }

    /** Returns the weighted mean of three values. */
    public double blend(double byDay, double inTwilight, double atNight) {
        return day * byDay + twilight * inTwilight + night * atNight;
    }
}
