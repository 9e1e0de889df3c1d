package spindrift.sky.render;

import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;

/** Draws the rain curtains and fog between sea and cloud into layers, and composites them over a view. */
final class VolumetricRenderer {
    private static final Variants CURTAINS = Variants.screen("sky/rain_curtains.frag");
    private static final Variants FOG = Variants.screen("sky/fog.frag");
    private static final Variants BLUR = Variants.screen("sky/volume_blur.frag");
    private static final Variants COMPOSITE = Variants.screen("sky/volume_composite.frag");

    /** The loop length of the streaks that slide down a rain curtain. */
    private static final double FALL_S = 600;

    /**
     * The rain curtains and fog at one instant.
     *
     * @param slant how far rain is blown for each metre that it falls
     */
    record Volumetrics(StormMap storms, Uniforms fogBanks, boolean foggy, Vec2 slant, double skyS) implements Uniforms {
        /** Returns a view's non-empty volume layers, furthest first. */
        List<VolumeLayer> activeLayers(SkyLayers layers) {
            return Stream.of(layers.curtains, layers.fog)
                    .filter(layer ->
                            layer.equals(layers.fog) ? foggy : !storms.cells().isEmpty())
                    .toList();
        }

        @Override
        public void applyTo(Program program) {
            program.declaredBy("sky/rain_curtains.frag")
                    .with(storms)
                    .with(fogBanks)
                    .set("rainSlant", slant)
                    .set("rainFall", Scalars.fract(skyS / FALL_S));
        }
    }

    private VolumetricRenderer() {}

    /** Draws a view's volume layers. {@code light} holds the lighting and the cloud noise textures. */
    static void draw(Volumetrics volumetrics, View view, Uniforms light, SkyLayers layers) {
        for (VolumeLayer layer : volumetrics.activeLayers(layers)) {
            Uniforms inputs = view.and(light).and(volumetrics);
            if (layer.equals(layers.fog)) {
                layers.unblurredFog.target().fill(FOG.get(view.variant()).with(inputs));
                layer.target().fill(BLUR.get().with(layers.unblurredFog));
            } else {
                layer.target().fill(CURTAINS.get(view.variant()).with(inputs));
            }
        }
    }

    /** Composites the layers over a camera's sky and surfaces. */
    static void compositeOver(Volumetrics volumetrics, View view, SkyLayers layers, SceneBuffers buffers) {
        buffers.radiance().beginReadingDepth(Blend.OVER, Depth.IGNORE);
        volumetrics
                .activeLayers(layers)
                .forEach(layer -> COMPOSITE
                        .get()
                        .with(view)
                        .with(layer)
                        .set("depth", buffers.depth())
                        .drawScreen());
    }

    /** Composites the layers over the environment map. */
    static void compositeOver(Volumetrics volumetrics, SkyLayers layers, Target skyMap) {
        skyMap.begin(Blend.OVER, Depth.IGNORE);
        volumetrics
                .activeLayers(layers)
                .forEach(layer -> COMPOSITE.get(SkyMapView.VARIANT).with(layer).drawScreen());
    }
}
