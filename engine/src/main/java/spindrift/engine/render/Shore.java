package spindrift.engine.render;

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
 */
public record Shore(Seabed seabed, Texture solids, Texture solidRanges, Texture mirror) implements Uniforms {
    /** The shader variant for a sea with land in it. */
    public static final String VARIANT = "SHORE";

    @Override
    public void applyTo(Program program) {
        program.with(seabed)
                .set("solids", solids)
                .set("solidRanges", solidRanges)
                .set("mirror", mirror);
    }
}
