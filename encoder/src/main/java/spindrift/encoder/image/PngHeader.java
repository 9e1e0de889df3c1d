package spindrift.encoder.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import spindrift.core.frame.FrameSize;

/** Reads and writes the signature and IHDR chunk that start every PNG file. */
final class PngHeader {
    static final long SIGNATURE = 0x89504e470d0a1a0aL;

    static final String SIGNATURE_START = "\211PNG";

    /** The length of the signature, the first chunk's length and type, and the width and height. */
    static final int SIZE_END = 24;

    private static final int IHDR_BYTES = 13;
    private static final byte TRUE_COLOUR = 2;
    private static final byte TRUE_COLOUR_AND_ALPHA = 6;

    private PngHeader() {}

    /** Returns the content of an IHDR chunk for RGB or RGBA. */
    static byte[] ofTrueColour(FrameSize size, int bits, boolean alpha) {
        return ByteBuffer.allocate(IHDR_BYTES)
                .putInt(size.width())
                .putInt(size.height())
                .put((byte) bits)
                .put(alpha ? TRUE_COLOUR_AND_ALPHA : TRUE_COLOUR)
                .array();
    }

    static FrameSize size(ImageBytes file) {
        if (!file.hasText(0, SIGNATURE_START)) {
            throw file.isNot("a PNG file", "Save the picture as PNG.");
        }
        if (file.bytes().length < SIZE_END || file.buffer(ByteOrder.BIG_ENDIAN).getLong(0) != SIGNATURE) {
            throw file.damaged("its header is wrong");
        }
        return file.frameSize(width(file), height(file));
    }

    /** Returns whether a complete file has an iCCP chunk. */
    static boolean hasProfile(ImageBytes file) {
        ByteBuffer bytes = file.buffer(ByteOrder.BIG_ENDIAN);
        int type = Long.BYTES + Integer.BYTES;
        while (!file.hasText(type, "iCCP") && !file.hasText(type, "IDAT") && !file.hasText(type, "IEND")) {
            type += bytes.getInt(type - Integer.BYTES) + 3 * Integer.BYTES;
        }
        return file.hasText(type, "iCCP");
    }

    static int width(ImageBytes file) {
        return file.buffer(ByteOrder.BIG_ENDIAN).getInt(SIZE_END - 2 * Integer.BYTES);
    }

    static int height(ImageBytes file) {
        return file.buffer(ByteOrder.BIG_ENDIAN).getInt(SIZE_END - Integer.BYTES);
    }
}
