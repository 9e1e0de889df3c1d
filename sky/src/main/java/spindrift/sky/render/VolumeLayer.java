package spindrift.sky.render;

import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/**
 * A low-resolution layer of fog or rain: its colour, its total optical depth, and the ranges over which that builds up.
 * From those, veil.glsl finds how much lies in front of any surface.
 */
record VolumeLayer(Target target) implements Uniforms {
    static VolumeLayer create(GlScope scope, int width, int height) {
        return new VolumeLayer(new Target(
                scope,
                new Texture(scope, Format.RGBA16F, width, height, Sampling.CLAMPED),
                new Texture(scope, Format.RGBA16F, width, height, Sampling.CLAMPED)));
    }

    @Override
    public void applyTo(Program program) {
        program.set("layerLight", target.texture(0)).set("layerRanges", target.texture(1));
    }
}
