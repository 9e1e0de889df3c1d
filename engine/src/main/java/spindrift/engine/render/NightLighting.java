package spindrift.engine.render;

import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/**
 * The uniforms of lighting.glsl that matter only between sunset and sunrise.
 *
 * @param darkness 0 by day, and 1 from shortly after sunset
 * @param glintGain the fraction of the key light that comes from a small disc, and so makes glints
 * @param fillDirection unit vector towards a second light, which casts no shadows
 * @param fill that light's radiance on a white surface that faces it
 */
public record NightLighting(double darkness, double glintGain, Vec3 fillDirection, Rgb fill) implements Uniforms {
    public static final NightLighting DAY = new NightLighting(0, 1, Vec3.UP, Rgb.BLACK);

    @Override
    public void applyTo(Program program) {
        program.set("darkness", darkness)
                .set("glintGain", glintGain)
                .set("fillDirection", fillDirection)
                .set("fillLight", fill);
    }
}
