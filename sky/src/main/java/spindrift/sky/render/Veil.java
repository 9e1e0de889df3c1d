package spindrift.sky.render;

import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/**
 * A small picture of something that hangs in the low air: its colour, its whole optical depth, and the ranges over which
 * that builds up. Any surface can take its share from that. veil.glsl reads it.
 */
record Veil(Target target) implements Uniforms {
    static Veil create(GlScope scope, int width, int height) {
        return new Veil(new Target(
                scope,
                new Texture(scope, Format.RGBA16F, width, height, Sampling.CLAMPED),
                new Texture(scope, Format.RGBA16F, width, height, Sampling.CLAMPED)));
    }

    @Override
    public void applyTo(Program program) {
        program.set("veilLight", target.texture(0)).set("veilRanges", target.texture(1));
    }
}
