package spindrift.titles.text;

import java.lang.ref.Reference;
import java.nio.ByteBuffer;
import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.lwjgl.PointerBuffer;
import org.lwjgl.system.MemoryStack;
import org.lwjgl.util.freetype.FT_Bitmap;
import org.lwjgl.util.freetype.FT_Face;
import org.lwjgl.util.freetype.FT_GlyphSlot;
import org.lwjgl.util.freetype.FT_Vector;
import org.lwjgl.util.freetype.FreeType;
import spindrift.core.error.BadInputException;

/**
 * Rasterises glyphs with FreeType, which uses integer arithmetic. Hinting is off, so text has one shape at any size.
 */
final class GlyphRasteriser implements AutoCloseable {
    /** FreeType counts in 64ths of a pixel. */
    private static final int STEPS = 64;

    private static final int PIXELS_ARE_POINTS_DPI = 72;
    private static final int PLAIN_OUTLINE =
            FreeType.FT_LOAD_RENDER | FreeType.FT_LOAD_NO_HINTING | FreeType.FT_LOAD_NO_BITMAP;

    /** The font's bytes, which FreeType reads in place. */
    private final ByteBuffer file;

    private final long library;
    private final @Nullable FT_Face face;

    GlyphRasteriser(Font font) {
        file = font.file();
        try (MemoryStack stack = MemoryStack.stackPush()) {
            PointerBuffer handle = stack.mallocPointer(1);
            if (FreeType.FT_Init_FreeType(handle) != 0) {
                throw new IllegalStateException("FreeType did not start");
            }
            library = handle.get(0);
            face = FreeType.FT_New_Memory_Face(library, file, 0, handle) == 0 ? FT_Face.create(handle.get(0)) : null;
        }
    }

    static boolean canRead(Font font) {
        try (GlyphRasteriser rasteriser = new GlyphRasteriser(font)) {
            return rasteriser.face != null && FreeType.FT_IS_SCALABLE(rasteriser.face);
        }
    }

    /** Rasterises a glyph with its origin at a subpixel position. */
    CoverageMask fill(int glyph, double sizePx, double xPx, double yPx) {
        FT_Face open = Objects.requireNonNull(face);
        long x = Math.round(xPx * STEPS);
        long y = Math.round(yPx * STEPS);
        FreeType.FT_Set_Char_Size(open, 0, Math.round(sizePx * STEPS), PIXELS_ARE_POINTS_DPI, PIXELS_ARE_POINTS_DPI);
        try (MemoryStack stack = MemoryStack.stackPush()) {
            FreeType.FT_Set_Transform(
                    open, null, FT_Vector.malloc(stack).set(Math.floorMod(x, STEPS), -Math.floorMod(y, STEPS)));
        }
        if (FreeType.FT_Load_Glyph(open, glyph, PLAIN_OUTLINE) != 0) {
            throw new BadInputException("The font's glyph " + glyph + " is damaged. Use another font.");
        }
        FT_GlyphSlot slot = Objects.requireNonNull(open.glyph());
        FT_Bitmap bitmap = slot.bitmap();
        int left = (int) Math.floorDiv(x, STEPS) + slot.bitmap_left();
        int top = (int) Math.floorDiv(y, STEPS) - slot.bitmap_top();
        CoverageMask mask = new CoverageMask(left, top, bitmap.width(), bitmap.rows());
        ByteBuffer rows = bitmap.buffer(bitmap.pitch() * bitmap.rows());
        for (int row = 0; rows != null && row < mask.height(); row++) {
            rows.get(row * bitmap.pitch(), mask.coverage(), row * mask.width(), mask.width());
        }
        return mask;
    }

    @Override
    public void close() {
        try {
            FreeType.FT_Done_FreeType(library);
        } finally {
            Reference.reachabilityFence(file);
        }
    }
}
