package spindrift.world.render;

import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.render.SceneBuffers;
import spindrift.sky.render.SkyRenderer;

/** The targets of one picture, whose size follows the frame's. */
record Canvas(RenderSettings settings, SceneBuffers buffers, Target clouds) {
    static Canvas create(GlScope scope, RenderSettings settings) {
        return new Canvas(
                settings, SceneBuffers.create(scope, settings.size()), SkyRenderer.cloudLayer(scope, settings));
    }
}
