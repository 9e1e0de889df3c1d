package spindrift.engine.render;

import java.util.Optional;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/**
 * What water shading reads of the land and other opaque surfaces in one view.
 *
 * @param opaqueColour the full-size colour of opaque surfaces, above and below water, lit as if there were no sea or haze
 * @param opaqueRanges their distance from the eye in red, or 0 where there is none
 * @param reflection their planar reflection with its haze, premultiplied, at a lower resolution
 * @param actors the actors' shadows, if they cast any
 */
public record Shore(
        Seabed seabed,
        Texture opaqueColour,
        Texture opaqueRanges,
        Texture reflection,
        Texture reflectionDepths,
        Optional<ActorShadows> actors)
        implements Uniforms {
    /** The shader variant for a sea with opaque surfaces in it. */
    public static final String VARIANT = "SHORE";

    /** Returns the shader variant that receives the actors' shadows, if there are any. */
    public String shadowVariant() {
        return actors.isPresent() ? ActorShadows.VARIANT : Program.PLAIN;
    }

    @Override
    public void applyTo(Program program) {
        actors.ifPresent(program::with);
        program.with(seabed)
                .set("opaqueColour", opaqueColour)
                .set("opaqueRanges", opaqueRanges)
                .set("reflectionColour", reflection)
                .set("reflectionDepths", reflectionDepths);
    }
}
