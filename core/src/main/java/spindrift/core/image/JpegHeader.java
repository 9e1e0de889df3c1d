package spindrift.core.image;

import java.nio.ByteBuffer;

/**
 * The colour information in a JPEG's header segments.
 *
 * @param withoutProfile the file with its ICC profile turned into comments, since the JDK applies any that it finds
 * @param components 1 for grey, 3 for colour and 4 for CMYK
 * @param ycck whether Adobe's segment says that CMYK is stored as YCbCr and K
 */
record JpegHeader(ByteBuffer withoutProfile, int components, boolean ycck) {
    private static final int MARKER = 0xFF;
    private static final int START_OF_IMAGE = 0xFFD8;
    private static final int START_OF_SCAN = 0xDA;
    private static final int ICC_PROFILE = 0xE2;
    private static final int ADOBE = 0xEE;
    private static final int COMMENT = 0xFE;

    // The frame headers for baseline, extended and progressive coding are consecutive.
    private static final int FIRST_FRAME = 0xC0;
    private static final int LAST_FRAME = 0xC2;

    // Byte offsets from a segment's marker.
    private static final int COMPONENTS_AT = 9;
    private static final int TRANSFORM_AT = 15;

    private static final int YCCK = 2;

    static boolean isJpeg(ByteBuffer file) {
        return file.limit() >= 2 && file.slice().getChar() == START_OF_IMAGE;
    }

    static JpegHeader of(ByteBuffer jpeg) {
        ByteBuffer file = ByteBuffer.allocate(jpeg.limit()).put(0, jpeg, 0, jpeg.limit());
        int components = 0;
        boolean ycck = false;
        int at = 2;
        while (at + TRANSFORM_AT < file.limit()) {
            int kind = Byte.toUnsignedInt(file.get(at + 1));
            if (Byte.toUnsignedInt(file.get(at)) != MARKER || kind == MARKER || kind == 0) {
                at++;
                continue;
            }
            if (kind == START_OF_SCAN) {
                break;
            } else if (kind == ICC_PROFILE) {
                file.put(at + 1, (byte) COMMENT);
            } else if (kind == ADOBE) {
                ycck = file.get(at + TRANSFORM_AT) == YCCK;
            } else if (kind >= FIRST_FRAME && kind <= LAST_FRAME) {
                components = file.get(at + COMPONENTS_AT);
            }
            at += 2 + file.getChar(at + 2);
        }
        return new JpegHeader(file, components, ycck);
    }
}
