package spindrift.engine.render;

import java.util.List;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/**
 * The light of active lightning bolts: the uniforms of flash.glsl. Only the first {@link #MAX_COUNT} are used.
 *
 * @param eyeM the world position that shaders treat as the origin
 */
public record Flashes(List<Flash> all, Vec3 eyeM) implements Uniforms {
    public static final int MAX_COUNT = 4;
    /** The shader variant for surfaces that reflect a bolt. */
    public static final String VARIANT = "FLASH";

    /**
     * One bolt's light, as a line between two world positions.
     *
     * @param cloudGlowM where it lights its cloud from within
     * @param strength 1 for a full flash
     */
    public record Flash(Vec3 topM, Vec3 groundPointM, Vec3 cloudGlowM, double strength) {}

    public Flashes seenFrom(Vec3 otherEyeM) {
        return new Flashes(all, otherEyeM);
    }

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("engine/flash.glsl");
        int count = Math.min(all.size(), MAX_COUNT);
        program.setInt("flashCount", count);
        for (int i = 0; i < count; i++) {
            program.set("flashes[" + i + "].top", all.get(i).topM.minus(eyeM))
                    .set("flashes[" + i + "].foot", all.get(i).groundPointM.minus(eyeM))
                    .set("flashes[" + i + "].heart", all.get(i).cloudGlowM.minus(eyeM))
                    .set("flashes[" + i + "].strength", all.get(i).strength);
        }
    }
}
