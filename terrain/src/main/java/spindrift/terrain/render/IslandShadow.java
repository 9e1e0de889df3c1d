package spindrift.terrain.render;

import spindrift.core.math.Vec3;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;

/** An island's shadows on other objects, for an eye in the island's frame: the uniforms of island_shadow.glsl. */
public record IslandShadow(String variant, Uniforms shadows, Vec3 eyeM) implements Uniforms {
    static final String VARIANT = "ISLAND_SHADOW";

    @Override
    public void applyTo(Program program) {
        program.with(shadows).set("shadingIslandEye", eyeM);
    }
}
