package spindrift.sky.atmosphere;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * The in-scattered light for one elevation of the sky table. It changes slowly with bearing, so it is integrated at a
 * few bearings and interpolated, and the sharp phase functions are applied afterwards.
 */
final class SkyTableRow {
    private static final int BEARINGS = 9;
    private static final int STEPS = 24;

    /** A short ray near the sea crosses air that hardly varies, and so needs few steps and bearings. */
    private static final double SHORT_RAY_M = 3000;

    private static final double LOW_EYE_M = 100;
    private static final int FEW_STEPS = 3;
    private static final int FEW_BEARINGS = 3;

    /** Above this sine of its elevation, a light changes almost linearly with bearing, and few bearings are enough. */
    private static final double HIGH_SINE = 0.2;

    private static final double MIE_ANISOTROPY = 0.8;
    private static final double MIST_ANISOTROPY = 0.6;
    /** The fraction of the mist's scattering that goes into its forward lobe. The rest is isotropic. */
    private static final double MIST_LOBE = 0.22;
    /** A gain for light that bounces between sea and mist, which the multiple-scattering table leaves out. */
    private static final double MIST_GLOW = 2.1;
    /** The tint of that light, most of which comes from the blue of sea and sky. */
    private static final Rgb MIST_TINT = new Rgb(0.86, 1, 1.17);

    private static final double FAR_SHADE = 0.35;
    private static final double ISOTROPIC = 1 / (4 * Math.PI);

    /** The values of each term: the sky's red, green and blue, and then the haze's. */
    private static final int CHANNELS = 6;

    /** In-scattered light is split by the phase function that is still to be applied: Rayleigh, Mie, mist or none. */
    private static final int TERMS = 4;

    private final SkyLighting light;
    private final CelestialLight source;
    private final AtmosphereRay path;
    private final Rgb overcastRadiance;
    private final Rgb airglow;
    /**
     * The cosine with the sun is {@code middle + swing} towards its bearing, and {@code middle - swing} away from it.
     */
    private final double middle;

    private final double swing;
    /** The in-scattered light, by bearing, then term, then channel. It is flat because a table has up to 27,000 steps. */
    private final double[] sums;

    private final int bearingCount;

    private Rgb nearOpacity = Rgb.WHITE.times(Double.MIN_NORMAL);

    /** The parts of the whole ray's opacity, and of the nearby air's, that lie in the cloud deck's shade. */
    private double shadedOpacity;

    private double shadedNearOpacity;

    /** Integrates the row for one light. Ambient light is added only to the sun's row. */
    SkyTableRow(SkyLighting light, CelestialLight source, AtmosphereRay path) {
        this.light = light;
        this.source = source;
        this.path = path;
        boolean first = source.equals(light.sun());
        overcastRadiance = first ? light.overcastRadiance() : Rgb.BLACK;
        airglow = first ? light.airglow() : Rgb.BLACK;
        middle = path.sine() * source.direction().y();
        swing = Math.sqrt(1 - path.sine() * path.sine())
                        * source.direction().flat().length()
                + 1e-12;
        boolean shortRay = path.heightM() < LOW_EYE_M && path.lengthM() < SHORT_RAY_M;
        bearingCount = shortRay || source.direction().y() > HIGH_SINE ? FEW_BEARINGS : BEARINGS;
        sums = new double[bearingCount * TERMS * CHANNELS];
        Rgb reach = Rgb.WHITE;
        for (AtmosphereRay.RayStep step : path.steps(shortRay ? FEW_STEPS : STEPS)) {
            reach = accumulate(step, reach);
        }
    }

    /** Adds one step's in-scattering, and returns the transmittance from the step's far end to the eye. */
    private Rgb accumulate(AtmosphereRay.RayStep step, Rgb reach) {
        Atmosphere.Medium medium = light.air().mediumAt(step.heightM());
        double mist = light.mist() * StrictMath.exp(-step.heightM() / light.mistHeightM());
        Rgb extinction = medium.extinction().plus(Rgb.WHITE.times(mist));
        Rgb passed = extinction.times(step.lengthM()).transmittance();
        Rgb weight = reach.times(passed.complement()).over(extinction);
        double nearness = StrictMath.exp(-step.heightM() / SkyLighting.DECK_HEIGHT_M);
        // Far off, some sun always gets under the cloud deck, and lights a band along the horizon.
        double shade = light.overcast()
                * Scalars.smoothstep(1.5, 0.9, step.heightM() / SkyLighting.DECK_HEIGHT_M)
                * Scalars.mix(1, FAR_SHADE, Scalars.smoothstep(6000, 30_000, step.distanceM()));
        Rgb glowing = medium.scattering().plus(MIST_TINT.times(mist * MIST_GLOW));
        Rgb shaded = extinction.times(overcastRadiance.times(0.8).times(shade).plus(airglow.times(1 - shade)));
        Rgb above = source.irradiance().times((1 - shade) * (1 - shade)).times(weight);
        Rgb ambient = shaded.times(weight);
        for (int i = 0; i < bearingCount; i++) {
            double sunSine =
                    path.sunSineAt(step, source.direction().y(), middle + swing * (2.0 * i / (bearingCount - 1) - 1));
            Rgb sun = light.air().sunlightAt(step.heightM(), sunSine).times(above);
            Rgb scattered = light.air().scatteredAt(step.heightM(), sunSine).times(above);
            add(i * TERMS, sun.times(medium.rayleigh()), nearness);
            add(i * TERMS + 1, sun.times(medium.mie()), nearness);
            add(i * TERMS + 2, sun.times(MIST_TINT).times(mist), nearness);
            add(i * TERMS + 3, scattered.times(glowing).plus(ambient), nearness);
        }
        nearOpacity = nearOpacity.plus(weight.times(extinction).times(nearness));
        shadedOpacity += weight.g() * extinction.g() * shade;
        shadedNearOpacity += weight.g() * extinction.g() * shade * nearness;
        return reach.times(passed);
    }

    /** Returns the fraction of the ray that is under open sky. */
    double openShare() {
        return 1 - shadedOpacity;
    }

    /** Returns that fraction for the nearby air. */
    double nearOpenShare() {
        return 1 - shadedNearOpacity / nearOpacity.g();
    }

    private void add(int term, Rgb radiance, double nearness) {
        int at = term * CHANNELS;
        sums[at] += radiance.r();
        sums[at + 1] += radiance.g();
        sums[at + 2] += radiance.b();
        sums[at + 3] += nearness * radiance.r();
        sums[at + 4] += nearness * radiance.g();
        sums[at + 5] += nearness * radiance.b();
    }

    /**
     * Adds this light, times a grade, to an RGBA texel of the sky and of the haze for each of some unit bearings. Returns
     * the sum of the sky's texels, without the grade.
     */
    Rgb addTo(float[] sky, float[] haze, int firstTexel, List<Vec2> bearings, Rgb grade) {
        double[] skyScales = {grade.r(), grade.g(), grade.b()};
        double[] hazeScales = {grade.r() / nearOpacity.r(), grade.g() / nearOpacity.g(), grade.b() / nearOpacity.b()};
        double[] total = new double[3];
        double placeScale = 0.5 * (bearingCount - 1) / swing;
        Vec2 sunward = source.direction().flat().times(Math.sqrt(1 - path.sine() * path.sine()));
        for (int column = 0; column < bearings.size(); column++) {
            double cosine = middle + bearings.get(column).dot(sunward);
            double place = (cosine - middle + swing) * placeScale;
            int first = Math.min((int) place, bearingCount - 2);
            double dipole = (1 + cosine * cosine) * ISOTROPIC;
            double rayleigh = 0.75 * dipole;
            // Cornette and Shanks's phase function.
            double mie =
                    1.5 / (2 + MIE_ANISOTROPY * MIE_ANISOTROPY) * dipole * henyeyGreenstein(cosine, MIE_ANISOTROPY);
            double mist = Scalars.mix(1, henyeyGreenstein(cosine, MIST_ANISOTROPY), MIST_LOBE) * ISOTROPIC;
            for (int channel = 0; channel < 3; channel++) {
                int at = first * TERMS * CHANNELS + channel;
                int texel = 4 * (firstTexel + column) + channel;
                double radiance = blended(at, place - first, rayleigh, mie, mist);
                total[channel] += radiance;
                sky[texel] += (float) (skyScales[channel] * radiance);
                haze[texel] += (float) (hazeScales[channel] * blended(at + 3, place - first, rayleigh, mie, mist));
            }
        }
        return new Rgb(total[0], total[1], total[2]);
    }

    /** Interpolates one channel between a bearing and the next. */
    private double blended(int at, double share, double rayleigh, double mie, double mist) {
        return Scalars.mix(phased(at, rayleigh, mie, mist), phased(at + TERMS * CHANNELS, rayleigh, mie, mist), share);
    }

    private double phased(int at, double rayleigh, double mie, double mist) {
        return sums[at] * rayleigh
                + sums[at + CHANNELS] * mie
                + sums[at + 2 * CHANNELS] * mist
                + sums[at + 3 * CHANNELS];
    }

    private static double henyeyGreenstein(double cosine, double anisotropy) {
        double base = 1 + anisotropy * (anisotropy - 2 * cosine);
        return (1 - anisotropy * anisotropy) / (base * Math.sqrt(base));
    }
}
