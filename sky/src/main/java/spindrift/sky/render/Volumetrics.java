package spindrift.sky.render;

import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;

/** The rain curtains and fog at one instant. {@code slant} is how far rain is blown for each metre that it falls. */
record Volumetrics(StormMap storms, Uniforms fogBanks, boolean foggy, Vec2 slant, double skyS) implements Uniforms {
    private static final Variants CURTAINS = Variants.screen("sky/rain_curtains.frag");
    private static final Variants FOG = Variants.screen("sky/fog.frag");
    private static final Variants BLUR = Variants.screen("sky/volume_blur.frag");
    private static final Variants COMPOSITE = Variants.screen("sky/volume_composite.frag");

    /** The loop length of the streaks that slide down a rain curtain. */
    private static final double FALL_S = 600;

    boolean hasCurtains() {
        return !storms.cells().isEmpty();
    }

    /** Returns a view's non-empty volume layers, furthest first. */
    private Stream<VolumeLayer> activeLayers(SkyLayers layers) {
        return Stream.of(layers.curtains, layers.fog).filter(layer -> layer.equals(layers.fog) ? foggy : hasCurtains());
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("sky/rain_curtains.frag")
                .with(storms)
                .with(fogBanks)
                .set("rainSlant", slant)
                .set("rainFall", Scalars.fract(skyS / FALL_S));
    }

    /** Draws a view's volume layers. {@code noises} binds the cloud noise textures. */
    void draw(View view, Uniforms noises, Lighting lighting, SkyLayers layers) {
        Uniforms inputs = view.and(noises).and(lighting).and(this);
        String night = lighting.night().variant();
        if (hasCurtains()) {
            layers.curtains.target().fill(CURTAINS.get(view.variant(), night).with(inputs));
        }
        if (foggy) {
            layers.unblurredFog.target().fill(FOG.get(view.variant(), night).with(inputs));
            layers.fog.target().fill(BLUR.get().with(layers.unblurredFog));
        }
    }

    /** Composites the layers over a camera's sky and surfaces. */
    void compositeOver(View view, SkyLayers layers, SceneBuffers buffers) {
        buffers.radiance().beginReadingDepth(Blend.OVER, Depth.IGNORE);
        Uniforms inputs = view.and(program -> program.set("depth", buffers.depth()));
        activeLayers(layers)
                .forEach(layer -> COMPOSITE.get().with(layer).with(inputs).drawScreen());
    }

    /** Composites the layers over the environment map. */
    void compositeOver(SkyLayers layers, Target skyMap) {
        skyMap.begin(Blend.OVER, Depth.IGNORE);
        activeLayers(layers)
                .forEach(layer -> COMPOSITE.get(SkyMapView.VARIANT).with(layer).drawScreen());
    }
}
