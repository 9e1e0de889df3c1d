package spindrift.encoder.file;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.regex.Pattern;

/**
 * Recognises the PNG files that Spindrift writes without a {@link ChecksumTrailer}, such as storyboards, thumbnails and atlas
 * tiles. Their zlib header and checksum each have an IDAT chunk of their own, and a program that saves the image again
 * does not keep that layout.
 */
public final class PngLayout {
    /** The signature, IHDR, sRGB, and the start of an IDAT of two bytes. */
    private static final Pattern HEAD = Pattern.compile(
            "89504e470d0a1a0a" + "0000000d49484452.{34}" + "000000017352474200.{8}" + "0000000249444154");

    private static final int HEAD_BYTES = 54;

    /** An IDAT of four bytes, and IEND. */
    private static final Pattern TAIL = Pattern.compile("0000000449444154.{16}" + "0000000049454e44ae426082");

    private static final int TAIL_BYTES = 28;

    private PngLayout() {}

    /** Returns whether a file has this layout. It is false for an unreadable file, and for one with a trailer. */
    public static boolean isOurs(Path file) {
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "r")) {
            return matches(open, 0, HEAD_BYTES, HEAD) && matches(open, open.length() - TAIL_BYTES, TAIL_BYTES, TAIL);
        } catch (IOException e) {
            return false;
        }
    }

    private static boolean matches(RandomAccessFile file, long position, int length, Pattern hex) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(position);
        file.readFully(bytes);
        return hex.matcher(HexFormat.of().formatHex(bytes)).matches();
    }
}
