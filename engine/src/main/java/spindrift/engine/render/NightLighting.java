package spindrift.engine.render;

import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/**
 * The lights that shine only between sunset and sunrise: uniforms of lighting.glsl.
 *
 * @param darkness 0 by day, and 1 from shortly after sunset
 * @param keyWeight falls to 0 as the sun gives way to the night's key light, whose direction then jumps
 * @param glintGain the fraction of the key light that comes from a small disc, and so makes glints
 * @param leastVisibility the fraction of that disc which water sees through fair-weather clouds
 * @param afterglowDirection unit vector towards the fill light, which casts no shadows
 * @param fill that light's radiance on a white surface that faces it
 * @param side the same for the side lights, which land shadows
 */
public record NightLighting(
        double darkness,
        double keyWeight,
        double glintGain,
        double leastVisibility,
        Vec3 afterglowDirection,
        Rgb fill,
        Rgb side)
        implements Uniforms {
    public static final NightLighting DAY = new NightLighting(0, 1, 1, 0, Vec3.UP, Rgb.BLACK, Rgb.BLACK);

    /** Must match side_lights.glsl. */
    private static final List<Vec3> SIDE_DIRECTIONS = Stream.of(0, 90, 180, 270)
            .map(bearingDeg -> Vec3.ofBearing(bearingDeg, 20))
            .toList();

    /**
     * Returns the directions of the side lights, of which there are none by day. They are fixed, so each island draws
     * their shadows once.
     */
    public List<Vec3> sideDirections() {
        return darkness > 0 ? SIDE_DIRECTIONS : List.of();
    }

    /** Returns the shader variant for these lights. By day their code is compiled out. */
    public String variant() {
        return darkness > 0 ? "NIGHT" : Program.PLAIN;
    }

    @Override
    public void applyTo(Program program) {
        program.set("darkness", darkness)
                .set("keyLightWeight", keyWeight)
                .set("glintGain", glintGain)
                .set("leastVisibility", leastVisibility)
                .set("afterglowDirection", afterglowDirection)
                .set("fillLight", fill)
                .set("sideLight", side);
    }
}
