package spindrift.sky.atmosphere;

import spindrift.core.math.Earth;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;

/**
 * The sky's lighting for one time and weather, by day or night. Radiance and irradiance are pre-exposed, so 1 is about
 * the image's white.
 *
 * @param overcast from 0 to 1, how far a cloud deck covers the sky
 * @param mist the extinction per metre at sea level by salt, spray and rain
 * @param mistHeightM the scale height of the mist
 * @param tint the weather's tint at the eye
 * @param storminess from 0 to 1, how far storms darken the sky over the eye
 * @param airglow an even exposed radiance of the air by day, which gives way to the glow
 * @param glow what twilight and night add to the sky
 * @param nightKey the key light once the sun has set
 */
public record SkyLighting(
        Atmosphere air,
        CelestialLight sun,
        CelestialLight moon,
        double overcast,
        double mist,
        double mistHeightM,
        Rgb tint,
        double storminess,
        Rgb airglow,
        SkyGlow glow,
        NightKey nightKey) {
    /** The height of the cloud deck. */
    public static final double DECK_HEIGHT_M = 3600;

    /** The height of a storm's top. */
    public static final double HIGHEST_CLOUD_M = 6500;

    /** Makes the midday sun white at sea level, as a camera set for daylight does. */
    private static final Rgb WHITE_BALANCE = new Rgb(0.89, 1, 1.09);

    /** A full moon's light on the air, relative to the sun's. It is far brighter than in nature, and blue, as in films. */
    private static final Rgb MOONLIGHT = new Rgb(0.68, 0.87, 1.2).times(0.0015);

    private static final double DAY_EXPOSURE = 12.2;

    /** The sky's mean radiances at which exposure starts to rise, and rises no further. */
    private static final double EVENING_RADIANCE = 0.006;

    private static final double DUSK_RADIANCE = 2e-5;

    /** Exposure compensates for this power of a loss of light, so that dusk still looks darker than day. */
    private static final double ADAPTATION = 0.45;

    /** The extra exposure after sunset. */
    private static final double BLUE_HOUR = 2.2;

    private static final Rgb AIRGLOW = new Rgb(0.0165, 0.022, 0.033);

    /** The light that the night's glow sends through a closed deck, for each unit of its luminance at the horizon. */
    private static final Rgb GLOW_THROUGH_DECK = new Rgb(0.68, 1.3, 2.15);

    /** The light on clouds from the sky above the sunset, once the sun itself has left them. */
    private static final Rgb CLOUD_AFTERGLOW = new Rgb(5.1, 1.7, 0.83);

    /** The night's key light on clouds, relative to that on land, which is darker. */
    private static final double CLOUD_KEY_GAIN = 0.18;

    /** The tint of an overcast sky. Thick cloud evens out and cools the light that passes through it. */
    private static final Rgb OVERCAST_TINT = new Rgb(0.8, 1, 1.24);

    /** The tints near a storm, which darken the sky overhead and brighten the horizon. */
    private static final Rgb STORM_ZENITH_TINT = new Rgb(0.36, 0.33, 0.33);

    private static final Rgb STORM_HORIZON_TINT = new Rgb(1.5, 1.2, 0.88);

    /** The range of the sine of the sun's elevation over which the night's key light replaces it. */
    private static final double SUN_MOON_BLEND = 0.03;

    /** The extinction per metre and the scale height of the mist on a fair night. It separates near land from far. */
    private static final double NIGHT_MIST = 0.6e-4;

    private static final double NIGHT_MIST_M = 80;

    /** Computes the lighting for an eye at a world position. */
    public static SkyLighting of(Atmosphere air, SunAndMoon sunAndMoon, WeatherMap weather, Vec3 eyeM) {
        Weather calm = weather.calm();
        Weather here = weather.at(eyeM.flat());
        Vec3 sun = sunAndMoon.sun();
        DayPhase phase = DayPhase.of(sun);
        double beneath = Scalars.smoothstep(4000, 900, eyeM.y());
        double overcast = Scalars.smoothstep(0.5, 1, calm.cloudCover());
        double gale = Scalars.smoothstep(9, 26, calm.windSpeedMps());
        double storminess = beneath * weather.storminessAt(eyeM.flat());
        double radiance = air.scatteredAt(DECK_HEIGHT_M, sun.y()).luminance() + DUSK_RADIANCE;
        double downpour = Scalars.smoothstep(700, 300, eyeM.y()) * here.storm() * here.rain();
        Fog fog = weather.fog();
        double inBank = 1 - StrictMath.exp(-100 * fog.densityAt(eyeM));
        double foggy = (0.6 * fog.strength() + inBank) * Scalars.smoothstep(0.45, 0.05, sun.y());
        double weatherGain =
                1 + 0.7 * downpour + 0.6 * foggy + 0.45 * storminess + 0.7 * phase.night() * beneath * here.rain();
        double exposure = DAY_EXPOSURE
                * StrictMath.pow(1 + EVENING_RADIANCE / radiance, ADAPTATION)
                * (1 + overcast * Scalars.mix(0.8, 0.02, Scalars.smoothstep(0.05, 0.65, sun.y())))
                * weatherGain
                * Scalars.mix(1, BLUE_HOUR, Scalars.smoothstep(0.015, -0.085, sun.y()));
        double moonShare = sunAndMoon.moonLitFraction() * phase.blend(0, 1, 1);
        double glowGain = Math.sqrt(weatherGain) * (1 + 0.6 * beneath * here.storm());
        double settled = DayPhase.darkness(sun) * (1 - gale) * (1 - Math.sqrt(calm.rain())) * (1 - here.storm());
        NightKey nightKey = NightKey.of(sunAndMoon);
        return new SkyLighting(
                air,
                new CelestialLight(sun, WHITE_BALANCE.times(exposure), Sun.ANGULAR_RADIUS),
                new CelestialLight(sunAndMoon.moon(), MOONLIGHT.times(exposure * moonShare), SunAndMoon.MOON_RADIUS),
                overcast,
                4.5e-5 + 3.5e-4 * gale * gale + 4.5e-4 * calm.rain() + 1.6e-4 * downpour + NIGHT_MIST * settled,
                Scalars.mix(
                        Scalars.mix(Scalars.mix(520, 110, Math.sqrt(gale)), NIGHT_MIST_M, Math.sqrt(settled)),
                        600,
                        Math.sqrt(calm.rain())),
                Rgb.WHITE.mix(here.tint(), beneath),
                storminess,
                AIRGLOW.times(weatherGain * (1 - DayPhase.darkness(sun))),
                SkyGlow.of(sunAndMoon, nightKey, Math.max(overcast, beneath * here.storm()), glowGain),
                nightKey);
    }

    /** Returns how far the night's lighting has replaced the day's. */
    public double darkness() {
        return DayPhase.darkness(sun.direction());
    }

    /**
     * The one light at sea level that casts shadows and specular highlights.
     *
     * @param irradiance its irradiance with no cloud in the way
     * @param weight falls to 0 as the sun gives way to the night's key. Effects that depend on the direction must fade
     *     with it.
     */
    public record KeyLight(Vec3 direction, Rgb irradiance, double weight) {}

    /** Returns the key light at sea level: the sun until it has set, and then the night's. */
    public KeyLight seaKey() {
        double sine = sunAboveSea();
        double weight = Scalars.smoothstep(0, SUN_MOON_BLEND, Math.abs(sine));
        // The thin outskirts of a storm dim the light.
        double clear = 1 - 0.7 * storminess;
        return sine > 0
                ? new KeyLight(sun.direction(), sun.lightAt(air, 0).times(clear), weight)
                : new KeyLight(nightKey.seaDirection(), nightKey.irradiance().times(clear * weight), weight);
    }

    /** Returns whether any of the sun's disc is above the horizon at sea level. */
    public boolean isSunUp() {
        return sunAboveSea() > 0;
    }

    private double sunAboveSea() {
        return sun.direction().y() - Earth.horizonSine(0) + Sun.ANGULAR_RADIUS;
    }

    /** Returns the unit vector towards the light on the clouds. It moves from the sun to the night's key with no jump. */
    public Vec3 cloudKeyDirection() {
        return nightKey.cloudDirection(sun.direction());
    }

    /** Returns that light's irradiance on an unshadowed cloud at a height. */
    public Rgb cloudKeyAt(double heightM) {
        double sine = sun.direction().y();
        Rgb afterSunset =
                CLOUD_AFTERGLOW.mix(nightKey.irradiance().times(CLOUD_KEY_GAIN), Scalars.smoothstep(-0.07, -0.2, sine));
        return sun.lightAt(air, heightM).plus(afterSunset.times(Scalars.smoothstep(0.01, -0.04, sine)));
    }

    /** Returns the mean radiance of the underside of a closed cloud deck. */
    public Rgb overcastRadiance() {
        Rgb falling = sun.throughCloud(air, DECK_HEIGHT_M).plus(moon.throughCloud(air, DECK_HEIGHT_M));
        return falling.mix(OVERCAST_TINT.times(falling.luminance()), 0.9)
                .plus(airglow.times(0.7))
                .plus(GLOW_THROUGH_DECK.times(glow.horizon().luminance()))
                .times(tint);
    }

    /** Returns the storm tint for a direction, given the sine of its elevation less the horizon's. */
    Rgb gradeAt(double sineAboveHorizon) {
        double away = sineAboveHorizon > 0 ? sineAboveHorizon / 0.3 : -sineAboveHorizon / 0.012;
        Rgb stormTint = STORM_HORIZON_TINT.mix(STORM_ZENITH_TINT, 1 - StrictMath.exp(-2.5 * away));
        return Rgb.WHITE.mix(stormTint, storminess * (1 - 0.5 * darkness()));
    }
}
