package spindrift.sky.atmosphere;

import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.sky.weather.Weather;

/**
 * The light of an hour and a weather. Radiance and irradiance come out exposed, so that 1 is about the picture's white.
 *
 * @param sun unit vector towards the sun
 * @param overcast from 0 to 1, how far a sheet of cloud has closed over the sky
 * @param mist extinction per metre at sea level by salt and spray
 * @param mistHeightM the height over which that thins by a factor e
 * @param source the sun's exposed irradiance above the atmosphere
 */
public record Daylight(Atmosphere air, Vec3 sun, double overcast, double mist, double mistHeightM, Rgb source) {
    /** Where the sheet of cloud lies. */
    public static final double DECK_HEIGHT_M = 3600;

    /** Makes the midday sun white at sea level, as a camera set for daylight does. */
    private static final Rgb WHITE_BALANCE = new Rgb(0.89, 1, 1.09);

    private static final double DAY_EXPOSURE = 12.2;
    /** The sky's mean radiances at which exposure starts to rise, and rises no further. */
    private static final double EVENING_RADIANCE = 0.006;

    private static final double DUSK_RADIANCE = 2e-5;
    /** The camera makes up this power of a loss of light, so that dusk still looks darker than day. */
    private static final double ADAPTATION = 0.45;
    /** The glow that is left at night, exposed. */
    private static final Rgb AIRGLOW = new Rgb(0.013, 0.021, 0.042);
    /** Thick cloud evens out the colour of the light that it passes, and cools it. */
    private static final Rgb GLOOM_TINT = new Rgb(0.8, 1, 1.24);

    public static Daylight of(Atmosphere air, double skyS, Weather weather) {
        Vec3 sun = Sun.directionAt(skyS);
        double overcast = Scalars.smoothstep(0.5, 1, weather.cloudCover());
        double gale = Scalars.smoothstep(9, 26, weather.windSpeedMps());
        double mist = 4.5e-5 + 3.5e-4 * gale * gale;
        double radiance = air.scatteredAt(DECK_HEIGHT_M, sun.y()).luminance() + DUSK_RADIANCE;
        double exposure = DAY_EXPOSURE
                * StrictMath.pow(1 + EVENING_RADIANCE / radiance, ADAPTATION)
                * (1 + overcast * Scalars.mix(0.8, 0.02, Scalars.smoothstep(0.05, 0.65, sun.y())));
        return new Daylight(
                air, sun, overcast, mist, Scalars.mix(520, 110, Math.sqrt(gale)), WHITE_BALANCE.times(exposure));
    }

    /** Irradiance from the sun's disc, where no cloud is in the way. */
    public Rgb sunlightAt(double heightM) {
        return air.sunlightAt(heightM, sun.y()).times(source);
    }

    /** The mean radiance of the underside of a closed sheet of cloud. */
    public Rgb gloom() {
        Rgb falling = sunlightAt(DECK_HEIGHT_M)
                .times(0.035 * Math.sqrt(Math.max(sun.y(), 0) + 0.01))
                .plus(air.scatteredAt(DECK_HEIGHT_M, sun.y()).times(source).times(1.1));
        return falling.towards(GLOOM_TINT.times(falling.luminance()), 0.9).plus(AIRGLOW.times(0.7));
    }

    Rgb airglow() {
        return AIRGLOW;
    }
}
