package spindrift.engine.render;

import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;

/**
 * The targets that opaque surfaces are drawn into, before the sea.
 *
 * @param lit their colour alone
 * @param surfaces their colour, range and depth
 * @param mirror their planar reflection
 */
public record Solids(Target lit, Target surfaces, Target mirror, Texture mirrorDepths) {
    public Texture ranges() {
        return surfaces.texture(1);
    }
}
