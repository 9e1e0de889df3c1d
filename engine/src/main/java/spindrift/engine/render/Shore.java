package spindrift.engine.render;

import java.util.Optional;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;

/**
 * What the sea needs to know of the land in one picture. {@code terrain} fills it, and {@code ocean} reads it.
 *
 * @param solids every solid surface, above and below the water, lit as if there were no sea and no haze. It has the picture's
 *     size.
 * @param solidRanges their distance from the eye in red, or 0 where there is none
 * @param mirror a smaller, premultiplied picture of the land as a flat sea would reflect it through each pixel, with its haze
 * @param actors their {@link CastShadows}, and the mirror's depths, if any of the solids are actors
 */
public record Shore(Seabed seabed, Texture solids, Texture solidRanges, Texture mirror, Optional<Uniforms> actors)
        implements Uniforms {
    /** The shader variant for a sea with land in it. */
    public static final String VARIANT = "SHORE";

    /** With no actors. */
    public Shore(Seabed seabed, Texture solids, Texture solidRanges, Texture mirror) {
        this(seabed, solids, solidRanges, mirror, Optional.empty());
    }

    /** The shader variant for a sea that takes the actors' shadows, if there are any. */
    public String shadowVariant() {
        return actors.isPresent() ? CastShadows.VARIANT : Program.PLAIN;
    }

    @Override
    public void applyTo(Program program) {
        actors.ifPresent(program::with);
        program.with(seabed)
                .set("solids", solids)
                .set("solidRanges", solidRanges)
                .set("mirror", mirror);
    }
}
