package spindrift.engine.render;

import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;

/**
 * The targets that opaque surfaces are drawn into, before the sea.
 *
 * @param colour their colour alone
 * @param surfaces their colour, range and depth
 * @param reflection their planar reflection
 */
public record OpaqueTargets(Target colour, Target surfaces, Target reflection, Texture reflectionDepth) {
    public Texture ranges() {
        return surfaces.texture(1);
    }
}
