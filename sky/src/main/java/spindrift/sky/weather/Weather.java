package spindrift.sky.weather;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;

/**
 * The weather at one place and instant.
 *
 * @param windSpeedMps at 10 m above the sea
 * @param windFromDeg the bearing that the wind comes from
 * @param cloudCover from 0, clear, to 1, overcast
 * @param rain from 0 to 1, a downpour
 * @param storm the intensity of all storm cells here, from 0 to 1
 */
@HashTag("Weather")
public record Weather(double windSpeedMps, double windFromDeg, double cloudCover, double rain, double storm) {
    private static final double FAIR_PRESSURE_HPA = 1013;
    private static final double DEEPEST_FALL_HPA = 38;

    private static final Rgb RAIN_TINT = new Rgb(0.72, 0.7, 0.66);
    private static final Rgb STORM_TINT = new Rgb(0.58, 0.62, 0.6);

    /** Creates weather with no rain or storm. */
    public static Weather dry(double windSpeedMps, double windFromDeg, double cloudCover) {
        return new Weather(windSpeedMps, windFromDeg, cloudCover, 0, 0);
    }

    public double pressureHpa() {
        return FAIR_PRESSURE_HPA - DEEPEST_FALL_HPA * storm;
    }

    /** Returns the tint of the sky's light: white in fair weather, and slate grey in rain and storms. */
    public Rgb tint() {
        return Rgb.WHITE.mix(RAIN_TINT, rain).mix(STORM_TINT, storm);
    }

    /** Returns the wind's velocity. */
    public Vec2 windMps() {
        return Vec2.ofBearing(windFromDeg).times(-windSpeedMps);
    }
}
