package spindrift.engine.render;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/** The light of the first {@link #MAX_COUNT} lightning bolts, around a world-space eye: the uniforms of flash.glsl. */
public record Flashes(List<Flash> all, Vec3 eyeM, Optional<GpuBuffer> limits) implements Uniforms {
    public static final int MAX_COUNT = 4;
    /** The shader variant for surfaces that reflect a bolt. */
    public static final String VARIANT = "FLASH";

    /** One bolt's light: a world-space line, and a glow inside its cloud. A full flash has a strength of 1. */
    public record Flash(Vec3 topM, Vec3 groundPointM, Vec3 cloudGlowM, double strength) {}

    public Flashes seenFrom(Vec3 otherEyeM) {
        return new Flashes(all, otherEyeM, limits);
    }

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("engine/flash.glsl");
        int count = Math.min(all.size(), MAX_COUNT);
        program.setInt("flashCount", count).factors(0, limits);
        for (int i = 0; i < count; i++) {
            program.set("flashes[" + i + "].top", all.get(i).topM.minus(eyeM))
                    .set("flashes[" + i + "].bottom", all.get(i).groundPointM.minus(eyeM))
                    .set("flashes[" + i + "].cloudGlow", all.get(i).cloudGlowM.minus(eyeM))
                    .set("flashes[" + i + "].strength", all.get(i).strength);
        }
    }
}
