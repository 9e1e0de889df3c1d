package spindrift.sky.atmosphere;

import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * The exposed radiance that twilight and night add to the atmosphere's. It stands for airglow and for more bounces than
 * the tables hold, and its colours are chosen as for a film.
 *
 * @param zenith the radiance overhead
 * @param horizon the radiance at the horizon, on every side
 * @param lobes the brighter parts of the sky
 */
public record SkyGlow(Rgb zenith, Rgb horizon, List<Lobe> lobes) {
    private static final Rgb NIGHT_ZENITH = new Rgb(0.0039, 0.016, 0.052);
    private static final Rgb NIGHT_HORIZON = new Rgb(0.044, 0.25, 0.58);
    private static final Rgb BLUE_HOUR_ZENITH = new Rgb(0.011, 0.07, 0.215);
    private static final Rgb BLUE_HOUR_HORIZON = new Rgb(0.11, 0.39, 0.78);

    /** The glow on the key light's side of the sky. */
    private static final Rgb KEY_SIDE = new Rgb(0.19, 0.42, 0.62);

    /** The pale pink haze on the horizon at night, which is strongest opposite the key light. */
    private static final Rgb LOW_HAZE = new Rgb(0.28, 0.12, 0.1);

    /** The afterglow: a red band on the horizon, and a wider, paler arch above it. */
    private static final Rgb RED_BAND = new Rgb(2, 0.57, 0.039);

    private static final Rgb ARCH = new Rgb(0.34, 0.2, 0.096);

    /** The fraction of the red band that lasts all night. */
    private static final double LASTING_BAND = 0.07;

    /** The band replaces this much of the horizon's blue. Added to it, it would be grey. */
    private static final double BLUE_REPLACED = 0.6;

    /** The pink band opposite the sunset, known as the Belt of Venus. */
    private static final Rgb ANTITWILIGHT = new Rgb(0.38, 0.13, 0.036);

    /** The sine of the elevation at which the horizon's excess over the zenith falls by a factor e. */
    private static final double HORIZON_SINE = 0.085;

    private static final double SECH_AT_1_OVER_E = 1.65;

    /** The fraction of the night's glow that is left under a full moon, which lights the air itself. */
    private static final double UNDER_FULL_MOON = 0.7;

    /**
     * A glow on one side of the sky.
     *
     * @param bearing the level unit vector towards it
     * @param sharpness the concentration of its von Mises falloff with bearing
     * @param peakSine the sine of the elevation at which it is brightest
     * @param widthSine the change in that sine over which it falls by about a factor e
     */
    record Lobe(Rgb radiance, Vec2 bearing, double sharpness, double peakSine, double widthSine) {
        Rgb atElevation(double sine) {
            return radiance.times(1 / StrictMath.cosh(SECH_AT_1_OVER_E * (sine - peakSine) / widthSine));
        }

        double atBearing(Vec2 other) {
            return StrictMath.exp(sharpness * (bearing.dot(other) - 1));
        }
    }

    /** {@code cover} is how far cloud hides the moon from the air, from 0 to 1. */
    static SkyGlow of(SunAndMoon sunAndMoon, NightKey key, double cover, double gain) {
        Vec3 sun = sunAndMoon.sun();
        double dark = gain * DayPhase.darkness(sun);
        if (dark == 0) {
            return new SkyGlow(Rgb.BLACK, Rgb.BLACK, List.of());
        }
        double night = Scalars.smoothstep(-0.08, -0.32, sun.y());
        double moonlit = sunAndMoon.moonLitFraction()
                * Scalars.smoothstep(0, 0.3, sunAndMoon.moon().y());
        double even = dark * Scalars.mix(1, UNDER_FULL_MOON, moonlit * night * (1 - cover));
        Rgb horizon = BLUE_HOUR_HORIZON.mix(NIGHT_HORIZON, night).times(even);
        Vec2 keyward = key.direction().flat();
        Lobe keySide = new Lobe(
                KEY_SIDE.times(dark * night * keyward.length()), Vec2.ofBearing(keyward.bearingDeg()), 1.6, 0, 0.12);
        Lobe haze =
                new Lobe(LOW_HAZE.times(dark * night), Vec2.ofBearing(keyward.bearingDeg() + 180), 0.7, 0.005, 0.055);
        return new SkyGlow(
                BLUE_HOUR_ZENITH.mix(NIGHT_ZENITH, night).times(even),
                horizon,
                Stream.concat(Stream.of(keySide, haze), afterglow(sun, dark, horizon))
                        .toList());
    }

    /** Returns the lobes on the sun's side of the sky, and opposite it. */
    private static Stream<Lobe> afterglow(Vec3 sun, double gain, Rgb horizon) {
        double arch = gain * Scalars.smoothstep(-0.4, -0.03, sun.y());
        double band = Scalars.mix(LASTING_BAND, 1, arch) * gain * sun.flat().length();
        double opposite = gain * Scalars.smoothstep(-0.17, -0.02, sun.y());
        Rgb red = RED_BAND.times(band).plus(horizon.times(-BLUE_REPLACED * Math.sqrt(Math.min(band, 1))));
        Vec2 sunward = Vec2.ofBearing(sun.flat().bearingDeg());
        return Stream.of(
                new Lobe(red, sunward, 2.2, 0.01, 0.06),
                new Lobe(ARCH.times(arch), sunward, 1.6, 0.06, 0.16),
                new Lobe(ANTITWILIGHT.times(opposite), sunward.times(-1), 0.6, 0.09, 0.1));
    }

    /** Returns the part that is the same at every bearing, given the sine of the elevation above the horizon. */
    Rgb evenAt(double sine) {
        return zenith.mix(horizon, StrictMath.exp(-sine / HORIZON_SINE));
    }
}
