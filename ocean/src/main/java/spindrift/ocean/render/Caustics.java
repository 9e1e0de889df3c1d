package spindrift.ocean.render;

import spindrift.core.math.Scalars;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.ocean.spectrum.Jonswap;
import spindrift.ocean.spectrum.SeaState;

/**
 * Draws the caustics texture that caustics.glsl reads. A grid of sun rays is refracted through a tile of small waves,
 * and each adds its light where it lands, so the texture's mean is 1.
 */
final class Caustics {
    private static final Variants RAYS = new Variants("ocean/caustics.vert", "ocean/caustics.frag");

    /** Must match caustics.glsl and caustics.vert. */
    private static final int TEXELS = 512;

    private static final int CELLS = 128;
    private static final int WAVES = 20;

    private static final double FINE_M = 4.3;
    private static final double BROAD_M = 23.9;
    /** The loop's length. Each wave completes a whole number of cycles in it. */
    private static final double LOOP_S = 256;
    /** Slows the waves, which would flicker on video at their true speed. */
    private static final double SPEED_SCALE = 0.3;
    /** The waves' strength, chosen so that together they just focus most rays. */
    private static final double FOCUS = 0.29;

    private static final double GOLDEN_ANGLE_DEG = 137.508;

    private final Mesh grid;
    private final Target pattern;
    private double drawnS = Double.NaN;

    Caustics(GlScope scope) {
        grid = SurfaceGrid.squares(scope, CELLS);
        pattern = Target.of(scope, Format.RGB10, TEXELS, TEXELS, Sampling.TILED_MIPMAPS);
    }

    /** Returns the uniforms for an instant. It may redraw the texture, so begin a target only afterwards. */
    Uniforms at(double actionS, SeaState sea, Vec2 eyeM) {
        if (Double.compare(actionS, drawnS) != 0) {
            draw(actionS);
            drawnS = actionS;
        }
        return program -> program.declaredBy("ocean/caustics.glsl")
                .set("caustics", pattern.texture())
                .set("causticTiling[0]", new Tiling(eyeM, Vec2.ofBearing(23), FINE_M, FINE_M))
                .set("causticTiling[1]", new Tiling(eyeM, Vec2.ofBearing(74), BROAD_M, BROAD_M))
                .set("causticBends", new Tiling(eyeM, Vec2.ofBearing(131), 13.1, 17.9))
                .set("causticStrength", Scalars.smoothstep(0, 2.5, sea.windSpeedMps()));
    }

    Texture texture() {
        return pattern.texture();
    }

    private void draw(double actionS) {
        Program program = RAYS.get();
        RandomStream random = new RandomStream(Hash.of(0, "caustics"));
        for (int i = 0; i < WAVES; i++) {
            Vec2 wanted = Vec2.ofBearing(GOLDEN_ANGLE_DEG * i).times(4 * StrictMath.pow(3, (double) i / WAVES));
            Vec2 turns = new Vec2(Math.rint(wanted.x()), Math.rint(wanted.z()));
            double radiansPerS = SPEED_SCALE * Math.sqrt(Jonswap.GRAVITY * Scalars.TAU * turns.length() / FINE_M);
            double turnsPerLoop = Math.rint(radiansPerS * LOOP_S / Scalars.TAU);
            double phase = Scalars.fract(random.unit() - turnsPerLoop * Scalars.fract(actionS / LOOP_S));
            program.set("waves[" + i + "]", turns.x(), turns.z(), Scalars.TAU * phase, FOCUS);
        }
        pattern.clear();
        pattern.begin(Blend.ADD, Depth.IGNORE);
        program.draw(grid);
        pattern.texture().buildMipmaps();
    }
}
