package spindrift.world.render;

import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.GlScope;
import spindrift.engine.render.SceneBuffers;
import spindrift.sky.render.SkyLayers;
import spindrift.terrain.render.LandBuffers;

/** The targets of one picture, whose size follows the frame's. */
record Canvas(RenderSettings settings, SceneBuffers buffers, SkyLayers layers, LandBuffers land) {
    static Canvas create(GlScope scope, RenderSettings settings) {
        return new Canvas(
                settings,
                SceneBuffers.create(scope, settings.size()),
                SkyLayers.create(scope, settings),
                new LandBuffers(scope, settings.size()));
    }
}
