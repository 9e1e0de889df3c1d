package spindrift.ocean.render;

import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Variants;
import spindrift.ocean.spectrum.Cascade;

/** An inverse FFT from complex fields of {@link Cascade#MODES}² waves to {@link Cascade#TEXELS}² texels. */
final class InverseFft {
    private static final Variants TRANSFORM = new Variants("ocean/fft.comp");

    static final int MAX_FIELDS = 3;

    private static final long VALUE_BYTES = 2L * Float.BYTES;
    private static final int LINES_PER_GROUP = 4;

    /** The input, which the caller fills. */
    final GpuBuffer spectrum;

    private final GpuBuffer halfway;
    private final GpuBuffer field;
    private final TexelBuffer spectrumTexels;
    private final TexelBuffer halfwayTexels;
    private final TexelBuffer fieldTexels;

    InverseFft(GlScope scope) {
        spectrum = GpuBuffer.ofBytes(scope, VALUE_BYTES * MAX_FIELDS * Cascade.MODES * Cascade.MODES);
        halfway = GpuBuffer.ofBytes(scope, VALUE_BYTES * MAX_FIELDS * Cascade.MODES * Cascade.TEXELS);
        field = GpuBuffer.ofBytes(scope, VALUE_BYTES * MAX_FIELDS * Cascade.TEXELS * Cascade.TEXELS);
        spectrumTexels = new TexelBuffer(scope, Format.RG32F, spectrum);
        halfwayTexels = new TexelBuffer(scope, Format.RG32F, halfway);
        fieldTexels = new TexelBuffer(scope, Format.RG32F, field);
    }

    /** Runs the transform, and returns a buffer that is valid until the next run. */
    TexelBuffer run(int fields) {
        TRANSFORM
                .get()
                .set("waves", spectrumTexels)
                .storage(1, halfway)
                .dispatch(Cascade.MODES / LINES_PER_GROUP, fields);
        TRANSFORM
                .get()
                .set("waves", halfwayTexels)
                .storage(1, field)
                .dispatch(Cascade.TEXELS / LINES_PER_GROUP, fields);
        return fieldTexels;
    }
}
