package spindrift.engine.render;

import spindrift.core.math.Tiling;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/**
 * The seabed around the eye, as a fine map within a coarse one: the uniforms of seabed.glsl. Heights are from mean sea
 * level, so that half floats are most precise at the waterline.
 *
 * @param nearTiling the placement of the fine map, which does not repeat
 */
public record Seabed(Texture near, Tiling nearTiling, Texture far, Tiling farTiling) implements Uniforms {
    @Override
    public void applyTo(Program program) {
        program.declaredBy("engine/seabed.glsl")
                .set("nearSeabed", near)
                .set("nearSeabedTiling", nearTiling)
                .set("farSeabed", far)
                .set("farSeabedTiling", farTiling);
    }
}
