package spindrift.ocean.render;

import spindrift.core.math.Scalars;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/** The action clock, which loops so that times stay exact in floats: the uniform of loop_clock.glsl. */
record LoopClock(double actionS) implements Uniforms {
    private static final double LOOP_S = 1024;

    @Override
    public void applyTo(Program program) {
        program.set("loopShare", Scalars.fract(actionS / LOOP_S));
    }
}
