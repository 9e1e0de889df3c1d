package spindrift.ocean.render;

import com.google.common.math.IntMath;
import java.math.RoundingMode;
import java.util.List;
import java.util.function.Function;
import spindrift.core.frame.FrameSize;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.ViewTargets;

/**
 * Sorts one view's pixels of sea into classes, so that clean water pays for no foam, dull water for no glitter, and
 * deep water for no seabed.
 */
final class SeaClasses {
    private static final Variants CLASSIFY = Variants.screen("ocean/classify.frag");
    private static final Variants SPREAD = Variants.screen("ocean/class_spread.frag");
    private static final Variants MASK = Variants.screen("ocean/class_mask.frag");

    /** Each class's variant of shade.frag, from the cheapest to the one that can shade any pixel. Codes count from 1. */
    private static final List<String> VARIANTS = List.of("DEEP", Program.PLAIN, "GLITTER", "FOAM");

    static final String ANY_PIXEL = "FOAM";

    /** A cell's size in pixels. Perspective makes the sea's features wider than they are tall. */
    private static final int CELL_WIDTH = 4;

    private static final int CELL_HEIGHT = 2;

    /** An image with at least this many pixels has cells that are twice as large each way. */
    private static final int LARGE_IMAGE_PIXELS = 4_000_000;

    private final double cellWidthPx;
    private final double cellHeightPx;
    private final Target cells;
    private final Target codes;
    private final SceneBuffers buffers;

    SeaClasses(ViewTargets view) {
        GlScope scope = view.scope();
        FrameSize size = view.settings().size();
        int scale = size.pixels() < LARGE_IMAGE_PIXELS ? 1 : 2;
        int columns = IntMath.divide(size.width(), scale * CELL_WIDTH, RoundingMode.CEILING);
        int rows = IntMath.divide(size.height(), scale * CELL_HEIGHT, RoundingMode.CEILING);
        cellWidthPx = size.width() / (double) columns;
        cellHeightPx = size.height() / (double) rows;
        cells = Target.of(scope, columns, rows, Format.RGBA8);
        codes = Target.of(scope, columns, rows, Format.RGBA8);
        codes.texture().unfiltered();
        buffers = view.buffers();
    }

    /** Classifies the G-buffer. {@code flashing} says that a bolt may glitter anywhere. */
    void classify(String variant, Uniforms inputs, boolean flashing, boolean shore) {
        cells.fill(CLASSIFY.get(variant).with(inputs).set("cellPixels", cellWidthPx, cellHeightPx));
        codes.fill(SPREAD.get().set("cells", cells.texture()).set("leastClass", firstClass(flashing, shore) + 1));
        buffers.mask().begin(Blend.REPLACE, Depth.OVERWRITE);
        MASK.get().set("codes", codes.texture()).set("depth", buffers.depth()).drawScreen();
    }

    /** Returns the index of the cheapest class that a view uses. With no shore, all water is deep. */
    private static int firstClass(boolean flashing, boolean shore) {
        return flashing ? VARIANTS.indexOf("GLITTER") : shore ? 0 : 1;
    }

    /** Returns the texture that classify.frag describes. */
    Texture cells() {
        return cells.texture();
    }

    /** Shades each class into the scene's radiance. {@code programs} returns a variant with its inputs set. */
    void shade(Function<String, Program> programs, boolean flashing, boolean shore) {
        buffers.masked().begin(Blend.REPLACE, Depth.EQUAL);
        for (int index = firstClass(flashing, shore); index < VARIANTS.size(); index++) {
            programs.apply(VARIANTS.get(index)).setInt("code", index + 1).drawScreen();
        }
    }
}
