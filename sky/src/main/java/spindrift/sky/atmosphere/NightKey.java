package spindrift.sky.atmosphere;

import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The key light between sunset and sunrise. It is the moon while that is up. Otherwise it is the brightest part of the
 * sky, which moves back along the sun's path from the sunset to the sunrise. It never jumps and never goes out.
 *
 * @param direction the unit vector towards it, on or above the horizon
 * @param glintGain the fraction of its light that makes glints. All of it would glare on the water
 * @param irradiance its exposed irradiance
 */
public record NightKey(Vec3 direction, double glintGain, Rgb irradiance) {
    /** The irradiances of a full moon and of a moonless sky. Both are far brighter than in nature, as in films. */
    private static final Rgb FULL_MOON = new Rgb(7.5, 11, 16);

    private static final Rgb MOONLESS = new Rgb(6, 9.4, 15);

    /** The irradiance of a full moon on the horizon. */
    private static final Rgb LOW_MOON = new Rgb(11, 10, 8);

    /** The irradiances of the sky above the sunset, and of the moon in twilight. */
    private static final Rgb AFTERGLOW = new Rgb(18, 7.8, 3.5);

    private static final Rgb TWILIGHT_MOON = new Rgb(16, 8.5, 4.6);

    /** The rose colour that twilight passes through. */
    private static final Rgb LAST_GLOW = new Rgb(9.4, 3.5, 2);

    /** The sine of the least elevation at sea level. A lower light would leave level ground unlit. */
    private static final double LOWEST_SINE = 0.15;

    /** The sine that its elevation there approaches. A higher light would cast few shadows. */
    private static final double HIGHEST_SINE = 0.4;

    /** The values of {@link #glintGain}. */
    private static final double MOONLESS_GLINTS = 0.02;

    private static final double TWILIGHT_MOON_GLINTS = 0.014;
    private static final double MOON_GLINTS = 0.027;

    /** The highest point of the sun's path. */
    private static final Vec3 NOON = Sun.direction(0.5, 0);

    public static NightKey of(SunAndMoon sunAndMoon) {
        Vec3 sun = sunAndMoon.sun();
        Vec3 moon = sunAndMoon.moon();
        double lit = sunAndMoon.moonLitFraction();
        double moonShare = Scalars.smoothstep(-0.35, -0.02, moon.y()) * Scalars.smoothstep(0.02, 0.15, lit);
        double risen = Scalars.smoothstep(-0.03, 0.03, moon.y());
        // On the sun's path, the clouds' light is baked already.
        Vec3 glow = raisedAlongPath(Sun.direction(Sun.turnsOf(sun), 0), 2 * LOWEST_SINE);
        double night = Scalars.smoothstep(-0.1, -0.33, sun.y());
        Rgb skyLight = afterDusk(AFTERGLOW, MOONLESS, night);
        Rgb nightMoon = FULL_MOON.mix(LOW_MOON, Scalars.smoothstep(0.3, 0.02, moon.y()));
        Rgb moonLight = skyLight.mix(afterDusk(TWILIGHT_MOON, nightMoon, night), lit * risen);
        Vec3 direction = slerp(glow, raisedAlongPath(moon, 0.01), moonShare);
        // A glitter path needs a source, unless that would be above the frame.
        double skyGlints = MOONLESS_GLINTS * night * Scalars.smoothstep(0.35, 0.6, direction.y());
        double moonGlints = Scalars.mix(TWILIGHT_MOON_GLINTS, MOON_GLINTS, night);
        return new NightKey(
                direction, Scalars.mix(skyGlints, moonGlints, moonShare * risen), skyLight.mix(moonLight, moonShare));
    }

    /** Blends a warm light into a cool one by way of a dim rose. Half way between them would be as white as day. */
    private static Rgb afterDusk(Rgb warm, Rgb cool, double night) {
        return warm.mix(LAST_GLOW, night).mix(LAST_GLOW.mix(cool, night), night);
    }

    /** Returns the direction at sea level. It has the same bearing, and an elevation that shows the land's form. */
    Vec3 seaDirection() {
        double lifted = direction.y() + LOWEST_SINE * Scalars.smoothstep(3 * LOWEST_SINE, -0.1, direction.y());
        double sine = HIGHEST_SINE * StrictMath.tanh(lifted / HIGHEST_SINE);
        return Vec3.ofBearing(direction.flat().bearingDeg(), StrictMath.toDegrees(StrictMath.asin(sine)));
    }

    /**
     * Returns the direction for clouds. After sunset they stay lit from the sun's side of the horizon, and then turn to
     * this light as night falls.
     */
    Vec3 cloudDirection(Vec3 sun) {
        double lowestSine = -0.05;
        if (sun.y() >= lowestSine) {
            return sun;
        }
        Vec3 held = sun.plus(NOON.times((lowestSine - sun.y()) / NOON.y()));
        double turned = Scalars.smoothstep(-0.08, -0.4, sun.y());
        return turned < 1 ? slerp(held.normalized(), direction, turned, NOON) : direction;
    }

    /** Mirrors a direction below the horizon to above it, in the plane of the sun's path, and lifts it by a margin. */
    private static Vec3 raisedAlongPath(Vec3 direction, double marginSine) {
        double lift = marginSine * Scalars.smoothstep(3 * marginSine, 0, Math.abs(direction.y()));
        double rise = Math.abs(direction.y()) + lift - direction.y();
        return direction.plus(NOON.times(rise / NOON.y())).normalized();
    }

    /** Interpolates by way of a third direction, so that opposite ends of the horizon are joined across the sky. */
    private static Vec3 slerp(Vec3 from, Vec3 to, double share, Vec3 via) {
        double opposition = 0.5 - 0.5 * from.dot(to);
        Vec3 middle = from.plus(to).plus(via.times(opposition)).normalized();
        return slerp(slerp(from, middle, share), slerp(middle, to, share), share);
    }

    /** Interpolates between unit vectors at a steady angular speed (Shoemake, 1985). */
    private static Vec3 slerp(Vec3 from, Vec3 to, double share) {
        double angle = Math.max(StrictMath.acos(Scalars.clamp(from.dot(to), -1, 1)), 1e-6);
        return from.times(StrictMath.sin((1 - share) * angle))
                .plus(to.times(StrictMath.sin(share * angle)))
                .normalized();
    }
}
