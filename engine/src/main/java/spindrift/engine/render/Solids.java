package spindrift.engine.render;

import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;

/**
 * Where solid surfaces are gathered before the sea is drawn. The land goes in first, and then the actors.
 *
 * @param lit their colour alone
 * @param surfaces their colour and their range, with their depth
 * @param mirror their reflection in a flat sea
 */
public record Solids(Target lit, Target surfaces, Target mirror, Texture mirrorDepths) {
    public Texture ranges() {
        return surfaces.texture(1);
    }
}
