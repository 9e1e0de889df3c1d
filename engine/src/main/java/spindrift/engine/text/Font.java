package spindrift.engine.text;

import java.nio.ByteBuffer;
import org.lwjgl.BufferUtils;
import spindrift.engine.error.BadInputException;

/** A TrueType or OpenType font's file. It holds no native handle, so threads may share it and nobody closes it. */
public final class Font {
    private final ByteBuffer file;

    private Font(ByteBuffer file) {
        this.file = file;
    }

    /** Of a collection it takes the first font. The name is for the error. */
    public static Font of(byte[] bytes, String name) {
        Font font =
                new Font(BufferUtils.createByteBuffer(bytes.length).put(bytes).flip());
        if (bytes.length == 0 || !Shaper.reads(font) || !Rasteriser.reads(font)) {
            throw new BadInputException(name + " is not a font of outlines. Use a .ttf, .otf or .ttc file.");
        }
        return font;
    }

    ByteBuffer file() {
        return file.duplicate();
    }
}
