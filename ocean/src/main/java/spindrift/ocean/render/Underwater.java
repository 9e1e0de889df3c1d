package spindrift.ocean.render;

import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.SceneBuffers;

/** The passes for an eye at or under the surface. */
final class Underwater {
    private static final Variants SHAFT_MARCH = Variants.screen("ocean/shafts.frag");
    private static final Variants SHADING = Variants.screen("ocean/underwater.frag");

    private static final int SHAFT_COLUMNS = 400;
    private static final int SHAFT_ROWS = 224;

    private final Target shafts;

    Underwater(GlScope scope) {
        shafts = Target.of(scope, SHAFT_COLUMNS, SHAFT_ROWS, Format.R32F);
    }

    void draw(Immersion immersion, String variant, Uniforms inputs, SceneBuffers buffers) {
        immersion.unless(
                Immersion.EyePlace.DRY, () -> shafts.fill(SHAFT_MARCH.get().with(inputs)));
        immersion.when(
                Immersion.EyePlace.UNDER, () -> shade(SHADING.get(variant).with(inputs), Blend.REPLACE, buffers));
        immersion.when(
                Immersion.EyePlace.WATERLINE,
                () -> shade(SHADING.get(variant, "WATERLINE").with(inputs), Blend.OVER, buffers));
    }

    private void shade(Program program, Blend blend, SceneBuffers buffers) {
        buffers.radiance().begin(blend, Depth.IGNORE);
        program.set("shafts", shafts.texture()).drawScreen();
    }
}
