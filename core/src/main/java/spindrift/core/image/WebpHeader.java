package spindrift.core.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;

/** Reads the start of a WebP file, as RFC 9649 lays it out. */
final class WebpHeader {
    // Byte offsets from the start of the file.
    private static final int SIZE_AT = 4;
    private static final int FORM_AT = 8;
    private static final int FIRST_CHUNK_AT = 12;
    private static final int FLAGS_AT = 20;

    private static final int ICC_PROFILE_FLAG = 0x20;

    private WebpHeader() {}

    static boolean isWebp(ByteBuffer file) {
        return file.limit() > FLAGS_AT && hasTag(file, 0, "RIFF") && hasTag(file, FORM_AT, "WEBP");
    }

    /** Returns the length that the header gives for the whole file. */
    static long declaredBytes(ByteBuffer webp) {
        return FORM_AT
                + Integer.toUnsignedLong(
                        webp.slice().order(ByteOrder.LITTLE_ENDIAN).getInt(SIZE_AT));
    }

    /** Returns the file with the flag for an ICC profile cleared, since the reader applies any that is flagged. */
    static ByteBuffer withoutProfile(ByteBuffer webp) {
        if (!hasTag(webp, FIRST_CHUNK_AT, "VP8X")) {
            return webp;
        }
        return ByteBuffer.allocate(webp.limit()).put(0, webp, 0, webp.limit()).put(FLAGS_AT, (byte)
                (webp.get(FLAGS_AT) & ~ICC_PROFILE_FLAG));
    }

    private static boolean hasTag(ByteBuffer file, int at, String tag) {
        return file.slice(at, tag.length()).equals(StandardCharsets.US_ASCII.encode(tag));
    }
}
