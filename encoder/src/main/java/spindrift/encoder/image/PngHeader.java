package spindrift.encoder.image;

import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSize;

/** The fixed start of every PNG file. */
final class PngHeader {
    static final long SIGNATURE = 0x89504e470d0a1a0aL;

    /** The signature, the first chunk's length and type, and the width and height. */
    static final int SIZE_END = 24;

    private static final int IHDR_BYTES = 13;
    private static final byte TRUE_COLOUR = 2;

    private PngHeader() {}

    /** The content of an IHDR chunk. */
    static byte[] ofTrueColour(FrameSize size, int bits) {
        return ByteBuffer.allocate(IHDR_BYTES)
                .putInt(size.width())
                .putInt(size.height())
                .put((byte) bits)
                .put(TRUE_COLOUR)
                .array();
    }

    static FrameSize size(Path file, byte[] start) {
        ByteBuffer header = ByteBuffer.wrap(start);
        if (start.length < SIZE_END || header.getLong(0) != SIGNATURE) {
            throw new BadInputException(file + " is not a PNG file. " + cure(start));
        }
        try {
            return new FrameSize(header.getInt(SIZE_END - 8), header.getInt(SIZE_END - 4));
        } catch (BadInputException e) {
            throw new BadInputException("Cannot read " + file + ". " + e.getMessage(), e);
        }
    }

    private static String cure(byte[] start) {
        if (start.length == 0) {
            return "It is empty: make it again.";
        }
        return new String(start, StandardCharsets.ISO_8859_1).startsWith("version https://git-lfs")
                ? "It is a Git LFS pointer: run 'git lfs pull'."
                : "Save the picture as PNG.";
    }
}
