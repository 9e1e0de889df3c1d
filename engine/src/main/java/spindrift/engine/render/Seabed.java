package spindrift.engine.render;

import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Tiling;

/**
 * The ground under the sea about an eye: the Java side of seabed.glsl. A fine map lies within a coarse one. Heights
 * are from mean sea level, so that half floats are finest at the waterline.
 *
 * @param nearTiling places the fine map, which does not repeat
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
