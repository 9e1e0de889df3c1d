package spindrift.sky.atmosphere;

import spindrift.engine.math.Rgb;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.sky.weather.Weather;
import spindrift.sky.weather.WeatherMap;

/**
 * The light of an hour and a weather, by day or night. Radiance and irradiance come out exposed, so that 1 is about the
 * picture's white.
 *
 * @param overcast from 0 to 1, how far a sheet of cloud has closed over the sky
 * @param mist extinction per metre at sea level by salt, spray and rain
 * @param mistHeightM the height over which that thins by a factor e
 * @param tint the weather's, where the eye is
 * @param menace from 0 to 1, how far storms darken the sky over the eye
 * @param airglow the exposed radiance that the sky has with no sun or moon
 */
public record Daylight(
        Atmosphere air,
        Luminary sun,
        Luminary moon,
        double overcast,
        double mist,
        double mistHeightM,
        Rgb tint,
        double menace,
        Rgb airglow) {
    /** Where the sheet of cloud lies. */
    public static final double DECK_HEIGHT_M = 3600;

    /** Makes the midday sun white at sea level, as a camera set for daylight does. */
    private static final Rgb WHITE_BALANCE = new Rgb(0.89, 1, 1.09);

    /** A full moon, against the sun. It is far brighter than the true one, and blue, as night is in films. */
    private static final Rgb MOONLIGHT = new Rgb(0.66, 0.86, 1.2).times(0.0058);

    private static final double DAY_EXPOSURE = 12.2;

    /** The sky's mean radiances at which exposure starts to rise, and rises no further. */
    private static final double EVENING_RADIANCE = 0.006;

    private static final double DUSK_RADIANCE = 2e-5;

    /** The camera makes up this power of a loss of light, so that dusk still looks darker than day. */
    private static final double ADAPTATION = 0.45;

    private static final Rgb AIRGLOW = new Rgb(0.013, 0.021, 0.042);

    /** Thick cloud evens out the colour of the light that it passes, and cools it. */
    private static final Rgb GLOOM_TINT = new Rgb(0.8, 1, 1.24);

    /** Near a storm, the sky overhead is graded down to the first, and the horizon to the second. */
    private static final Rgb MENACE_ABOVE = new Rgb(0.36, 0.33, 0.33);

    private static final Rgb MENACE_BELOW = new Rgb(0.86, 0.76, 0.58);

    /** The sine of the sun's elevation at which the highest cloud has lost it, and the moon takes its place. */
    private static final double HANDOVER_SINE = -0.048;

    /** {@code eyeM} is a world position. */
    public static Daylight of(Atmosphere air, Heavens heavens, WeatherMap weather, Vec3 eyeM) {
        Weather calm = weather.calm();
        Weather here = weather.at(eyeM.flat());
        Vec3 sun = heavens.sun();
        DayParts parts = DayParts.of(sun);
        double beneath = Scalars.smoothstep(4000, 900, eyeM.y());
        double overcast = Scalars.smoothstep(0.5, 1, calm.cloudCover());
        double gale = Scalars.smoothstep(9, 26, calm.windSpeedMps());
        double menace = beneath * weather.menaceAt(eyeM.flat());
        double radiance = air.scatteredAt(DECK_HEIGHT_M, sun.y()).luminance() + DUSK_RADIANCE;
        double foul = 1 + 0.9 * Scalars.smoothstep(700, 300, eyeM.y()) * here.storm() * here.storm();
        double exposure = DAY_EXPOSURE
                * StrictMath.pow(1 + EVENING_RADIANCE / radiance, ADAPTATION)
                * (1 + overcast * Scalars.mix(0.8, 0.02, Scalars.smoothstep(0.05, 0.65, sun.y())))
                * foul;
        double moonShare = heavens.moonLitShare() * parts.blend(0, 1, 1);
        // With no moon to see by, the eye opens further.
        double moonless = 1
                - heavens.moonLitShare()
                        * Scalars.smoothstep(-0.1, 0.25, heavens.moon().y());
        return new Daylight(
                air,
                new Luminary(sun, WHITE_BALANCE.times(exposure), Sun.ANGULAR_RADIUS),
                new Luminary(heavens.moon(), MOONLIGHT.times(exposure * moonShare), Heavens.MOON_RADIUS),
                overcast,
                4.5e-5 + 3.5e-4 * gale * gale + 7e-4 * calm.rain(),
                Scalars.mix(Scalars.mix(520, 110, Math.sqrt(gale)), 600, Math.sqrt(calm.rain())),
                Rgb.WHITE.towards(here.tint(), beneath),
                menace,
                AIRGLOW.times(foul * parts.blend(1, 1, Scalars.mix(0.8, 1.35, moonless) * (1 + 0.6 * overcast))));
    }

    /** The one light that casts shadows and glitters: the sun until it has left the clouds, and then the moon. */
    public Luminary key() {
        Luminary key = sun.direction().y() > HANDOVER_SINE ? sun : moon;
        return new Luminary(key.direction(), key.source().times(keyShare()), key.angularRadius());
    }

    /** Falls to 0 as the key changes hands. Whatever follows the key's direction must fade with it. */
    public double keyShare() {
        double sine = sun.direction().y();
        return Scalars.smoothstep(HANDOVER_SINE, sine > HANDOVER_SINE ? -0.034 : -0.085, sine);
    }

    /** Irradiance from the key light's disc, where no cloud is in the way. */
    public Rgb keyLightAt(double heightM) {
        return key().lightAt(air, heightM);
    }

    /** The mean radiance of the underside of a closed sheet of cloud. */
    public Rgb gloom() {
        Rgb falling = sun.throughCloud(air, DECK_HEIGHT_M).plus(moon.throughCloud(air, DECK_HEIGHT_M));
        return falling.towards(GLOOM_TINT.times(falling.luminance()), 0.9)
                .plus(airglow.times(0.7))
                .times(tint);
    }

    /** Multiplies the air's light from a direction whose elevation has this sine above the horizon's. */
    Rgb gradeAt(double sineAboveHorizon) {
        double away = sineAboveHorizon > 0 ? sineAboveHorizon / 0.3 : -sineAboveHorizon / 0.03;
        return Rgb.WHITE.towards(MENACE_BELOW.towards(MENACE_ABOVE, 1 - StrictMath.exp(-2.5 * away)), menace);
    }
}
