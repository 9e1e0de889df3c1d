package spindrift.ocean.render;

import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.WaveSpectrum;

/** The wind-dependent parameters of the water and foam materials. They were set by eye at 3.5, 10 and 20 m/s. */
record SeaMaterial(SeaState sea, double chop, Vec3 slopeVariances) implements Uniforms {
    /** An epsilon that prevents division by zero on a flat sea. */
    private static final double FLAT = 1e-6;

    private static final Function<SeaState, SeaMaterial> LATEST = Caches.memoize(2, sea -> {
        WaveSpectrum spectrum = WaveSpectrum.of(sea);
        double[] slopes = Cascade.ALL.stream()
                .mapToDouble(cascade -> spectrum.slopeVariance(cascade) + FLAT)
                .toArray();
        return new SeaMaterial(sea, spectrum.chop(), new Vec3(slopes[0], slopes[1], slopes[2]));
    });

    static SeaMaterial of(SeaState sea) {
        return LATEST.apply(sea);
    }

    @Override
    public void applyTo(Program program) {
        double wind = sea.windSpeedMps();
        double gale = Scalars.smoothstep(10, 20, wind);
        double calm = Scalars.smoothstep(9, 3, wind);
        double rippling = StrictMath.pow(wind / 8.1, 3);
        double capThreshold = Scalars.mix(2.7, 2.4, gale) + 6 * calm * calm + 20 * Scalars.smoothstep(4.5, 3.5, wind);
        program.set("chop", chop)
                .set("significantHeight", sea.significantHeightM() + FLAT)
                .set("slopeVariances", slopeVariances)
                .set("rippleVariance", 0.027 * rippling / (1 + rippling))
                .set("finestVariance", Scalars.mix(0.0001, 0.0006, gale))
                .set("gustiness", Scalars.mix(0.5, 0.8, calm))
                .set("glitterSmoothness", Scalars.mix(0.25, 0.45, calm))
                .set("steepDimming", Scalars.mix(0.3, 0.45, gale) * (1 - 0.8 * calm))
                .set("lowReflection", Scalars.mix(0.35, 0.55, calm))
                .set("bodyColour", new Rgb(0.0022, 0.017, 0.032).mix(new Rgb(0.005, 0.025, 0.03), gale))
                .set("crestColour", new Rgb(0.002, 0.034, 0.045).mix(new Rgb(0.006, 0.058, 0.06), gale))
                .set("minFoamMask", Scalars.mix(0.3, 0.65, gale))
                .set("headLift", Scalars.mix(0.12, 0.22, gale))
                .set("capThreshold", capThreshold)
                .set("residueStrength", Scalars.mix(0.3, 0.9, gale))
                .set("streakStrength", 1.3 * Scalars.smoothstep(12, 22, wind));
    }
}
