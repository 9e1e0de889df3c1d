package spindrift.sky.atmosphere;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The sun's path: that of an equinox, so it rises due east at 06:00 and sets due west at 18:00 every day. */
public final class Sun {
    /** The sun's angular radius in radians. */
    public static final double ANGULAR_RADIUS = 0.004675;

    private static final double LATITUDE = StrictMath.toRadians(35);
    private static final double DAY_S = 86_400;

    /** The axis that the sky turns about, and the highest point of the sun's path. */
    private static final Vec3 POLE = new Vec3(0, StrictMath.sin(LATITUDE), -StrictMath.cos(LATITUDE));

    private static final Vec3 NOON = new Vec3(0, StrictMath.cos(LATITUDE), StrictMath.sin(LATITUDE));

    private Sun() {}

    /** Returns the unit vector towards the sun. */
    public static Vec3 directionAt(double skyS) {
        return direction(turnsAt(skyS), 0);
    }

    /** Returns how far the sky has turned since midnight, from 0 to 1. */
    public static double turnsAt(double skyS) {
        return Scalars.fract(skyS / DAY_S);
    }

    /** Returns the direction at two angles, in turns: along the sun's path from midnight, and towards the pole. */
    public static Vec3 direction(double turns, double poleward) {
        double hourAngle = Scalars.TAU * (turns - 0.5);
        return NOON.times(StrictMath.cos(hourAngle))
                .plus(new Vec3(-StrictMath.sin(hourAngle), 0, 0))
                .times(StrictMath.cos(Scalars.TAU * poleward))
                .plus(POLE.times(StrictMath.sin(Scalars.TAU * poleward)));
    }

    /** Returns a unit vector's angle along the sun's path, in turns, as {@link #direction} takes it. */
    public static double turnsOf(Vec3 direction) {
        return 0.5 + StrictMath.atan2(-direction.x(), direction.dot(NOON)) / Scalars.TAU;
    }

    /** Returns a unit vector's angle towards the pole, in turns. */
    public static double polewardOf(Vec3 direction) {
        return StrictMath.asin(Scalars.clamp(direction.dot(POLE), -1, 1)) / Scalars.TAU;
    }

    /** Returns the fraction of a disc above a straight edge, given its centre's height above the edge in radii. */
    public static double visibleFraction(double radii) {
        if (Math.abs(radii) >= 1) {
            return radii > 0 ? 1 : 0;
        }
        return 1 - (StrictMath.acos(radii) - radii * Math.sqrt(1 - radii * radii)) / Math.PI;
    }
}
