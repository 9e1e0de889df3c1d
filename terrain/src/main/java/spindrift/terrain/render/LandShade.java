package spindrift.terrain.render;

import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Vec3;

/**
 * An island's shadows as they fall on other objects: the uniforms of land_shade.glsl.
 *
 * @param eyeM the eye, in the island's frame
 */
public record LandShade(String variant, Uniforms shadows, Vec3 eyeM) implements Uniforms {
    static final String VARIANT = "LAND_SHADE";

    @Override
    public void applyTo(Program program) {
        program.with(shadows).set("shadingIslandEye", eyeM);
    }
}
