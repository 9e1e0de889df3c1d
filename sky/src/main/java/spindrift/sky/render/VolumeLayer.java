package spindrift.sky.render;

import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;

/**
 * A low-resolution layer of fog or rain: its colour, its total optical depth, and the ranges over which that builds up.
 * From those, volume_layer.glsl finds how much lies in front of any surface.
 */
record VolumeLayer(Target target) implements Uniforms {
    static VolumeLayer create(GlScope scope, FrameSize size) {
        return new VolumeLayer(Target.of(scope, size, Format.RGBA16F, Format.RGBA16F));
    }

    @Override
    public void applyTo(Program program) {
        program.set("layerLight", target.texture(0)).set("layerRanges", target.texture(1));
    }
}
