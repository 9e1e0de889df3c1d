package spindrift.world.render;

import spindrift.core.frame.RenderSettings;
import spindrift.engine.gl.GlScope;
import spindrift.engine.render.SceneBuffers;
import spindrift.sky.render.SkyLayers;
import spindrift.terrain.render.LandBuffers;

/** The render targets of one view, sized by its settings. */
record ViewTargets(RenderSettings settings, SceneBuffers buffers, SkyLayers layers, LandBuffers land) {
    static ViewTargets create(GlScope scope, RenderSettings settings) {
        SceneBuffers buffers = SceneBuffers.create(scope, settings.size());
        return new ViewTargets(
                settings,
                buffers,
                SkyLayers.create(scope, settings),
                new LandBuffers(scope, settings.size(), buffers.radiance().texture()));
    }
}
