package spindrift.ocean.render;

import java.util.List;
import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.Lighting;

/** The ripples that raindrops make on water: the uniforms of rain.glsl. */
record RainRings(Vec2 eyeM, double actionS) implements Uniforms {
    /** The shader variant with rain ripples. */
    private static final String VARIANT = "RAIN";

    /** The cells per side of each layer's grid. A cell holds one drop. */
    private static final int CELLS = 64;

    private static final List<Double> CELLS_M = List.of(0.43, 0.6, 0.83);

    /** The loop's length: 256 ripples of three quarters of a second each. */
    private static final double LOOP_S = 192;

    static String variant(Lighting lighting) {
        return lighting.rain() > 0 ? VARIANT : Program.PLAIN;
    }

    @Override
    public void applyTo(Program program) {
        program.set("ringLoopShare", Scalars.fract(actionS / LOOP_S));
        for (int layer = 0; layer < CELLS_M.size(); layer++) {
            double sideM = CELLS * CELLS_M.get(layer);
            program.set("ringTiling[" + layer + "]", new Tiling(eyeM, Vec2.ofBearing(17 + 31 * layer), sideM, sideM));
        }
    }
}
