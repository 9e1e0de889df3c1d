package spindrift.sky.atmosphere;

import java.util.Arrays;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The in-scattered light for one elevation of the sky table. It changes slowly with bearing, so it is integrated at a
 * few bearings and interpolated, and the sharp phase functions are applied afterwards.
 */
final class SkyTableRow {
    private static final int BEARINGS = 9;
    private static final int STEPS = 24;
    private static final double MIE_ANISOTROPY = 0.8;
    private static final double MIST_ANISOTROPY = 0.6;
    /** The fraction of the mist's scattering that goes into its forward lobe. The rest is isotropic. */
    private static final double MIST_LOBE = 0.22;
    /** A gain for light that bounces between sea and mist, which the multiple-scattering table leaves out. */
    private static final double MIST_GLOW = 2.1;
    /** The tint of that light, most of which comes from the blue of sea and sky. */
    private static final Rgb MIST_TINT = new Rgb(0.86, 1, 1.17);

    private static final double FAR_SHADE = 0.35;

    /** In-scattered light, split by the phase function that is still to be applied. */
    private record InScattering(Rgb rayleigh, Rgb mie, Rgb mist, Rgb even) {
        static final InScattering NONE = new InScattering(Rgb.BLACK, Rgb.BLACK, Rgb.BLACK, Rgb.BLACK);

        InScattering plus(InScattering other, Rgb weight) {
            return new InScattering(
                    rayleigh.plus(other.rayleigh.times(weight)),
                    mie.plus(other.mie.times(weight)),
                    mist.plus(other.mist.times(weight)),
                    even.plus(other.even.times(weight)));
        }

        Rgb at(double cosine) {
            double dipole = 1 + cosine * cosine;
            double cornetteShanks = 1.5 * dipole / (2 + MIE_ANISOTROPY * MIE_ANISOTROPY);
            return rayleigh.times(0.75 * dipole)
                    .plus(mie.times(cornetteShanks * henyeyGreenstein(cosine, MIE_ANISOTROPY)))
                    .plus(mist.times(Scalars.mix(1, henyeyGreenstein(cosine, MIST_ANISOTROPY), MIST_LOBE)))
                    .times(1 / (4 * Math.PI))
                    .plus(even);
        }
    }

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
    private final InScattering[] whole = new InScattering[BEARINGS];
    private final InScattering[] near = new InScattering[BEARINGS];
    private Rgb nearOpacity = Rgb.WHITE.times(Double.MIN_NORMAL);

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
        Arrays.fill(whole, InScattering.NONE);
        Arrays.fill(near, InScattering.NONE);
        Rgb reach = Rgb.WHITE;
        for (AtmosphereRay.RayStep step : path.steps(STEPS)) {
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
        for (int i = 0; i < BEARINGS; i++) {
            double sunSine =
                    path.sunSineAt(step, source.direction().y(), middle + swing * (2.0 * i / (BEARINGS - 1) - 1));
            Rgb above = source.irradiance().times((1 - shade) * (1 - shade));
            Rgb sun = light.air().sunlightAt(step.heightM(), sunSine).times(above);
            Rgb scattered = light.air().scatteredAt(step.heightM(), sunSine).times(above);
            InScattering here = new InScattering(
                    sun.times(medium.rayleigh()),
                    sun.times(medium.mie()),
                    sun.times(MIST_TINT).times(mist),
                    scattered.times(glowing).plus(shaded));
            whole[i] = whole[i].plus(here, weight);
            near[i] = near[i].plus(here, weight.times(nearness));
        }
        nearOpacity = nearOpacity.plus(weight.times(extinction).times(nearness));
        return reach.times(passed);
    }

    Rgb sky(Vec3 ray) {
        return blend(whole, ray);
    }

    Rgb haze(Vec3 ray) {
        return blend(near, ray).over(nearOpacity);
    }

    private Rgb blend(InScattering[] byBearing, Vec3 ray) {
        double cosine = ray.dot(source.direction());
        double place = Scalars.clamp(0.5 + 0.5 * (cosine - middle) / swing, 0, 1) * (BEARINGS - 1);
        int first = Math.min((int) place, BEARINGS - 2);
        return byBearing[first].at(cosine).mix(byBearing[first + 1].at(cosine), place - first);
    }

    private static double henyeyGreenstein(double cosine, double anisotropy) {
        double base = 1 + anisotropy * (anisotropy - 2 * cosine);
        return (1 - anisotropy * anisotropy) / (base * Math.sqrt(base));
    }
}
