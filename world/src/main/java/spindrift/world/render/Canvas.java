package spindrift.world.render;

import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Device;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.post.Developer;
import spindrift.engine.render.SceneBuffers;

/** The resources whose size follows the frame's. */
record Canvas(GlScope scope, RenderSettings settings, SceneBuffers buffers, Developer developer) {
    static Canvas create(GlContext context, RenderSettings settings) {
        FrameSize size = settings.size();
        Device device = context.device();
        if (Math.max(size.width(), size.height()) > device.maxSide()) {
            throw new BadInputException(device.renderer() + " cannot render " + size + ": its longest side is "
                    + device.maxSide() + " pixels. Use a smaller size.");
        }
        GlScope scope = new GlScope();
        return new Canvas(scope, settings, SceneBuffers.create(scope, size), new Developer(scope, settings));
    }
}
