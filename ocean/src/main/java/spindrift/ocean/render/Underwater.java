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
    private static final Variants HEIGHT_PROBE = Variants.screen("ocean/height_probe.frag");
    private static final Variants SHAFT_MARCH = Variants.screen("ocean/shafts.frag");
    private static final Variants SHADING = Variants.screen("ocean/underwater.frag");

    private static final String WATERLINE_VARIANT = "WATERLINE";
    private static final int SHAFT_COLUMNS = 400;
    private static final int SHAFT_ROWS = 224;

    private final Target clearance;
    private final Target shafts;

    Underwater(GlScope scope) {
        clearance = Target.of(scope, 1, 1, Format.R32F);
        shafts = Target.of(scope, SHAFT_COLUMNS, SHAFT_ROWS, Format.R32F);
    }

    /** Reads the surface's height back from the device, so that the other passes run only for a wet eye. */
    Immersion measureImmersion(String variant, Uniforms surface) {
        clearance.fill(HEIGHT_PROBE.get(variant).with(surface));
        return new Immersion(clearance.texture().download()[0]);
    }

    void draw(Immersion immersion, String variant, Uniforms inputs, SceneBuffers buffers) {
        Uniforms all = inputs.and(program -> program.set("eyeDepth", -immersion.clearanceM()));
        shafts.fill(SHAFT_MARCH.get().with(all));
        buffers.radiance().begin(immersion.isUnder() ? Blend.REPLACE : Blend.OVER, Depth.IGNORE);
        SHADING.get(variant, immersion.isUnder() ? Program.PLAIN : WATERLINE_VARIANT)
                .with(all)
                .set("shafts", shafts.texture())
                .drawScreen();
    }
}
