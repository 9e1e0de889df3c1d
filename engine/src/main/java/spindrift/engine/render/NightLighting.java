package spindrift.engine.render;

import java.util.List;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/**
 * The lights that shine only between sunset and sunrise: uniforms of lighting.glsl.
 *
 * @param darkness 0 by day, and 1 from shortly after sunset
 * @param glintGain the fraction of the key light that comes from a small disc, and so makes glints
 * @param fillDirection unit vector towards the fill light, which casts no shadows
 * @param fill that light's radiance on a white surface that faces it
 * @param rim the same for the rim lights, which land shadows
 */
public record NightLighting(double darkness, double glintGain, Vec3 fillDirection, Rgb fill, Rgb rim)
        implements Uniforms {
    public static final NightLighting DAY = new NightLighting(0, 1, Vec3.UP, Rgb.BLACK, Rgb.BLACK);

    /**
     * Returns the directions of the rim lights, of which there are none by day. They are fixed, so each island draws
     * their shadows once. They are at right angles, so one is to the side of any view. Must match rim_lights.glsl.
     */
    public List<Vec3> rimDirections() {
        return darkness > 0 ? List.of(Vec3.ofBearing(70, 20), Vec3.ofBearing(340, 20)) : List.of();
    }

    /** Returns the shader variant for these lights. By day their code is compiled out. */
    public String variant() {
        return darkness > 0 ? "NIGHT" : Program.PLAIN;
    }

    @Override
    public void applyTo(Program program) {
        program.set("darkness", darkness)
                .set("glintGain", glintGain)
                .set("fillDirection", fillDirection)
                .set("fillLight", fill)
                .set("rimLight", rim);
    }
}
