package spindrift.sky.atmosphere;

import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;

/** The sun's path: that of an equinox, so it rises due east at 06:00 and sets due west at 18:00 every day. */
public final class Sun {
    /** In radians. */
    public static final double ANGULAR_RADIUS = 0.004675;

    private static final double LATITUDE = StrictMath.toRadians(35);
    private static final double DAY_S = 86_400;

    private Sun() {}

    /** The unit vector towards the sun. */
    public static Vec3 directionAt(double skyS) {
        double hourAngle = Scalars.TAU * (Scalars.fract(skyS / DAY_S) - 0.5);
        double meridian = StrictMath.cos(hourAngle);
        return new Vec3(
                -StrictMath.sin(hourAngle), meridian * StrictMath.cos(LATITUDE), meridian * StrictMath.sin(LATITUDE));
    }
}
