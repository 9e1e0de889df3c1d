package spindrift.sky.render;

import java.util.List;
import java.util.stream.Stream;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;

/** Draws the rain curtains and fog between sea and cloud into layers, and composites them over a view. */
final class LowAir {
    /** The loop length of the streaks that slide down a rain curtain. */
    private static final double FALL_S = 600;

    private final Variants curtains;
    private final Variants fog;
    private final Variants blur;
    private final Variants lay;

    /**
     * The rain curtains and fog at one instant.
     *
     * @param slant how far rain is blown for each metre that it falls
     */
    record Contents(StormMap storms, Uniforms banks, boolean foggy, Vec2 slant, double skyS) implements Uniforms {
        /** Returns a view's non-empty volume layers, furthest first. */
        List<Veil> veilsOf(SkyLayers layers) {
            return Stream.of(layers.curtains, layers.fog)
                    .filter(veil ->
                            veil.equals(layers.fog) ? foggy : !storms.cells().isEmpty())
                    .toList();
        }

        @Override
        public void applyTo(Program program) {
            program.declaredBy("sky/curtains.frag")
                    .with(storms)
                    .with(banks)
                    .set("rainSlant", slant)
                    .set("rainFall", Scalars.fract(skyS / FALL_S));
        }
    }

    LowAir(GlScope scope) {
        curtains = Variants.screen(scope, "sky/curtains.frag");
        fog = Variants.screen(scope, "sky/fog.frag");
        blur = Variants.screen(scope, "sky/veil_blur.frag");
        lay = Variants.screen(scope, "sky/veil.frag");
    }

    /** Draws a view's volume layers. {@code light} holds the lighting and the cloud noise textures. */
    void paint(Contents contents, View view, Uniforms light, SkyLayers layers) {
        for (Veil veil : contents.veilsOf(layers)) {
            Uniforms inputs = view.and(light).and(contents);
            if (veil.equals(layers.fog)) {
                layers.roughFog.target().fill(fog.get(view.variant()).with(inputs));
                veil.target().fill(blur.get().with(layers.roughFog));
            } else {
                veil.target().fill(curtains.get(view.variant()).with(inputs));
            }
        }
    }

    /** Composites the layers over a camera's sky and surfaces. */
    void layOver(Contents contents, View view, SkyLayers layers, SceneBuffers buffers) {
        buffers.radiance().beginReadingDepth(Blend.OVER, Depth.IGNORE);
        contents.veilsOf(layers)
                .forEach(veil -> lay.get()
                        .with(view)
                        .with(veil)
                        .set("depth", buffers.depth())
                        .drawScreen());
    }

    /** Composites the layers over the environment map. */
    void layOver(Contents contents, SkyLayers layers, Target skyMap) {
        skyMap.begin(Blend.OVER, Depth.IGNORE);
        contents.veilsOf(layers)
                .forEach(veil -> lay.get(SkyMapView.VARIANT).with(veil).drawScreen());
    }
}
