package spindrift.ocean.render;

import java.util.List;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.spectrum.Swell;
import spindrift.ocean.spectrum.WaveSpectrum;

/** The cascades at one instant, as mipmapped textures of displacement and slope. */
final class WaveMaps {
    private static final Variants EVOLVE = new Variants("ocean/evolve.comp");
    private static final Variants ASSEMBLE = Variants.screen("ocean/assemble.frag");

    private static final SeaState RIPPLE_SEA = new SeaState(10, 270, 100_000, 1, Swell.NONE);
    /** How much ripples cluster on one another's crests, which keeps them from looking like uniform noise. */
    private static final double RIPPLE_CLUMPING = 0.3;

    private record CascadeMaps(WaveModes modes, Target fields, MipAtlas slopeAtlas) {}

    private final InverseFft fft;
    private final List<CascadeMaps> cascades;

    /** Ripples, whose slopes have unit variance, for a wind along the first axis. */
    private final CascadeMaps ripples;

    WaveMaps(GlScope scope, InverseFft fft) {
        this.fft = fft;
        cascades = Cascade.ALL.stream().map(cascade -> create(scope, cascade)).toList();
        ripples = create(scope, Cascade.RIPPLES);
        WaveSpectrum spectrum = WaveSpectrum.of(RIPPLE_SEA);
        transform(ripples, spectrum, 0, 0, 1 / Math.sqrt(spectrum.slopeVariance(Cascade.RIPPLES)), RIPPLE_CLUMPING);
    }

    private static CascadeMaps create(GlScope scope, Cascade cascade) {
        return new CascadeMaps(
                new WaveModes(scope, cascade),
                new Target(
                        scope,
                        new Texture(scope, Format.RGBA32F, Cascade.TEXELS, Cascade.TEXELS, Sampling.TILED_MIPMAPS),
                        new Texture(scope, Format.RGBA16F, Cascade.TEXELS, Cascade.TEXELS, Sampling.TILED_MIPMAPS)),
                new MipAtlas(scope));
    }

    void update(WaveSpectrum spectrum, long seed, double actionS) {
        cascades.forEach(maps -> transform(maps, spectrum, seed, actionS, 1, 0));
    }

    private void transform(
            CascadeMaps maps, WaveSpectrum spectrum, long seed, double actionS, double slopeScale, double clumping) {
        // The largest cascade is read through a cubic B-spline, and the others linearly.
        maps.modes
                .bindAt(EVOLVE.get(), spectrum, seed, actionS)
                .set("filterOrder", maps.modes.cascade.number() == 0 ? 4 : 2)
                .storage(0, fft.spectrum)
                .dispatch(WaveModes.GROUPS, WaveModes.GROUPS);
        TexelBuffer field = fft.run(InverseFft.MAX_FIELDS);
        maps.fields.fill(
                ASSEMBLE.get().set("field", field).set("slopeScale", slopeScale).set("clumping", clumping));
        maps.fields.texture(0).buildMipmaps();
        maps.fields.texture(1).buildMipmaps();
        maps.slopeAtlas.copy(maps.fields.texture(1));
    }

    void bindDisplacements(Program program) {
        Program displacing = program.declaredBy("ocean/displace.glsl");
        Cascade.ALL.forEach(
                cascade -> displacing.set("displacements" + cascade.number(), displacement(cascade.number())));
    }

    void bindSlopes(Program program) {
        Cascade.ALL.forEach(cascade -> program.set(
                "slopes" + cascade.number(),
                cascades.get(cascade.number()).slopeAtlas.texture()));
        program.set("ripples", ripples.slopeAtlas.texture());
    }

    /** Returns a cascade's displacement, before chop is applied. */
    Texture displacement(int cascade) {
        return cascades.get(cascade).fields.texture(0);
    }
}
