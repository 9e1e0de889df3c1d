package spindrift.engine.render;

import java.util.Optional;
import spindrift.engine.gl.GpuBuffer;

/**
 * The brightness of a view's lightning: factors for the light that bolts cast, and for the bolts themselves.
 *
 * @param limits two further factors for those, which the device has worked out. flash.glsl reads them
 */
public record FlashLevel(double light, double bolts, Optional<GpuBuffer> limits) {
    public static final FlashLevel DARK = new FlashLevel(0, 0, Optional.empty());
}
