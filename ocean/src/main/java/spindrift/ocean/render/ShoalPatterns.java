package spindrift.ocean.render;

import spindrift.core.math.Vec2;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.ocean.spectrum.Cascade;
import spindrift.ocean.surface.Shoaling;

/** Wave damping and swash around the eye: the uniforms of shoal.glsl. */
record ShoalPatterns(Shoaling shoaling, Vec2 eyeM) implements Uniforms {
    @Override
    public void applyTo(Program program) {
        double[] rates = Cascade.ALL.stream().mapToDouble(shoaling::ratePerM).toArray();
        double[] scales = Cascade.ALL.stream().mapToDouble(shoaling::scale).toArray();
        program.set("dampingRates", rates[0], rates[1], rates[2])
                .set("dampingScales", scales[0], scales[1], scales[2])
                .set("swashHeight", shoaling.swashHeightM())
                .set("swashClock", shoaling.swashPhase())
                .set("swashTiling", Shoaling.bends(eyeM));
    }
}
