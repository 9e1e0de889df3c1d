package spindrift.titles.text;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.util.Collections;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.apache.commons.io.IOUtils;
import org.lwjgl.BufferUtils;
import spindrift.core.error.BadInputException;
import spindrift.core.text.BundledFont;

/** A loaded TrueType, OpenType or WOFF font. It holds no native handle, so it is thread-safe and is never closed. */
public final class Font {
    private static final Map<BundledFont, Font> BUNDLED = new ConcurrentHashMap<>();

    private static final Set<String> COLOUR_TABLES = Set.of("COLR", "CBDT", "sbix", "SVG ");
    private static final Set<String> OUTLINE_TABLES = Set.of("glyf", "CFF ", "CFF2");

    private final ByteBuffer file;
    private final Set<String> tables;

    private Font(byte[] plain) {
        file = BufferUtils.createByteBuffer(plain.length).put(plain).flip();
        tables = FontFile.tables(plain);
    }

    /** Loads a font, or the first font of a collection. The name is used in errors. */
    public static Font of(byte[] bytes, String name) {
        Font font = new Font(FontFile.unpack(bytes, name));
        if (TextShaper.canRead(font) && GlyphRasteriser.canRead(font)) {
            return font;
        }
        if (font.tables.contains("sbix") || (Collections.disjoint(font.tables, OUTLINE_TABLES) && font.hasBitmaps())) {
            throw new BadInputException("The font " + name + " has its glyphs as " + (font.hasColour() ? "colour " : "")
                    + "bitmaps, and titles are drawn from outlines. Use another font, or a logo.");
        }
        throw new BadInputException("The font " + name + " is damaged. Copy or download it again.");
    }

    /** Returns whether some glyphs have colours of their own, which are not drawn. */
    public boolean hasColour() {
        return !Collections.disjoint(tables, COLOUR_TABLES);
    }

    private boolean hasBitmaps() {
        return hasColour() || tables.contains("EBDT") || tables.contains("bdat");
    }

    ByteBuffer file() {
        return file.duplicate();
    }

    /** Returns a bundled font, which is loaded once. */
    public static Font of(BundledFont bundled) {
        return BUNDLED.computeIfAbsent(bundled, Font::load);
    }

    private static Font load(BundledFont bundled) {
        try {
            return of(IOUtils.resourceToByteArray(bundled.resource()), bundled.resource());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
