package spindrift.sky.render;

import java.util.Optional;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/** Two drawn keyframes, with the later one's share and the pair's weight: the uniforms of key_weight.glsl. */
record SkyKeyPair(DrawnSkyKey earlier, DrawnSkyKey later, double laterShare, Vec2 weights, Optional<GpuBuffer> limits)
        implements Uniforms {
    @Override
    public void applyTo(Program program) {
        program.set("laterShare", laterShare).set("keyWeights", weights).factors(0, limits);
    }
}
