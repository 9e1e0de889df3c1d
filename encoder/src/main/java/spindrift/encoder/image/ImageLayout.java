package spindrift.encoder.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.zip.CRC32;
import spindrift.core.frame.FrameSize;

/**
 * An image file's size and structure, read without decoding pixels. Reading it also detects a truncated file, which
 * FFmpeg would decode to a partial image.
 *
 * @param width as stored, before the orientation is applied
 * @param length the number of bytes that belong to the image
 * @param animated whether the file has more than one frame or page
 */
record ImageLayout(int width, int height, ExifOrientation orientation, int length, boolean animated) {
    /** A PNG chunk's length, type and checksum. */
    private static final int PNG_CHUNK_FRAME_BYTES = 12;

    private static final int RIFF_CHUNK_HEAD_BYTES = 8;
    private static final int TGA_HEADER_BYTES = 18;
    private static final int JPEG_END = 0xd9;
    private static final int JPEG_APP1 = 0xe1;
    private static final String EXIF_PREFIX = "Exif\0\0";

    static ImageLayout of(ImageBytes file) {
        return file.parse(() -> switch (file.type()) {
            case PNG -> png(file);
            case JPEG -> jpeg(file);
            case WEBP -> webp(file);
            case EXR -> ExrPart.all(file, /* verify= */ false).get(0).layout();
            case TIFF -> TiffDirectory.first(file).layout(file);
            case BMP -> bmp(file);
            case TGA -> tga(file);
        });
    }

    static ImageLayout still(ImageBytes file, int width, int height) {
        return new ImageLayout(width, height, ExifOrientation.UPRIGHT, file.bytes().length, false);
    }

    FrameSize shownSize(ImageBytes file) {
        return orientation.transposes() ? file.frameSize(height, width) : file.frameSize(width, height);
    }

    private static ImageLayout png(ImageBytes file) {
        ByteBuffer bytes = file.buffer(ByteOrder.BIG_ENDIAN);
        ExifOrientation orientation = ExifOrientation.UPRIGHT;
        boolean animated = false;
        int start = Long.BYTES;
        while (true) {
            int length = bytes.getInt(start);
            int type = start + Integer.BYTES;
            int data = type + Integer.BYTES;
            file.require(start, Integer.toUnsignedLong(length) + PNG_CHUNK_FRAME_BYTES);
            CRC32 crc = new CRC32();
            crc.update(file.bytes(), type, Integer.BYTES + length);
            if ((int) crc.getValue() != bytes.getInt(data + length)) {
                throw file.damaged("a checksum is wrong");
            }
            start += length + PNG_CHUNK_FRAME_BYTES;
            if (file.hasText(type, "eXIf")) {
                orientation = exif(file, data, length);
            } else if (file.hasText(type, "acTL")) {
                animated = bytes.getInt(data) > 1;
            } else if (file.hasText(type, "IEND")) {
                return new ImageLayout(PngHeader.width(file), PngHeader.height(file), orientation, start, animated);
            }
        }
    }

    private static ImageLayout jpeg(ImageBytes file) {
        ByteBuffer bytes = file.buffer(ByteOrder.BIG_ENDIAN);
        ExifOrientation orientation = ExifOrientation.UPRIGHT;
        int width = 0;
        int height = 0;
        int at = Short.BYTES;
        while (true) {
            int marker = bytes.get(at) == (byte) 0xff ? bytes.get(at + 1) & 0xff : 0;
            if (marker == JPEG_END) {
                return new ImageLayout(width, height, orientation, at + Short.BYTES, false);
            }
            // Coded pixels, padding and restart markers have no length.
            if (marker < 0xc0 || marker == 0xff || (marker >= 0xd0 && marker < JPEG_END)) {
                at++;
                continue;
            }
            int length = bytes.getChar(at + 2);
            file.require(at + 2, length);
            if (marker == JPEG_APP1 && file.hasText(at + 4, EXIF_PREFIX)) {
                orientation = exif(file, at + 4, length - 2);
            } else if (marker >= 0xc9 && marker <= 0xcf) {
                throw file.unsupported("arithmetic coding", "Save it as an ordinary JPEG.");
            } else if (marker <= 0xc3) {
                height = bytes.getChar(at + 5);
                width = bytes.getChar(at + 7);
            }
            at += 2 + length;
        }
    }

    private static ImageLayout webp(ImageBytes file) {
        ByteBuffer bytes = file.buffer(ByteOrder.LITTLE_ENDIAN);
        file.require(RIFF_CHUNK_HEAD_BYTES, bytes.getInt(4));
        int end = RIFF_CHUNK_HEAD_BYTES + bytes.getInt(4);
        ExifOrientation orientation = ExifOrientation.UPRIGHT;
        int width = 0;
        int height = 0;
        boolean animated = false;
        int at = 12;
        while (at + RIFF_CHUNK_HEAD_BYTES <= end) {
            int length = bytes.getInt(at + 4);
            int data = at + RIFF_CHUNK_HEAD_BYTES;
            file.require(data, length);
            if (file.hasText(at, "VP8 ")) {
                width = bytes.getChar(data + 6) & 0x3fff;
                height = bytes.getChar(data + 8) & 0x3fff;
            } else if (file.hasText(at, "VP8L")) {
                width = (bytes.getInt(data + 1) & 0x3fff) + 1;
                height = (bytes.getInt(data + 1) >> 14 & 0x3fff) + 1;
            } else if (file.hasText(at, "VP8X")) {
                width = (bytes.getInt(data + 3) >>> Byte.SIZE) + 1;
                height = (bytes.getInt(data + 6) >>> Byte.SIZE) + 1;
            } else if (file.hasText(at, "EXIF")) {
                orientation = exif(file, data, length);
            }
            animated |= file.hasText(at, "ANMF");
            at = data + length + length % 2;
        }
        return new ImageLayout(width, height, orientation, end, animated);
    }

    private static ImageLayout bmp(ImageBytes file) {
        ByteBuffer bytes = file.buffer(ByteOrder.LITTLE_ENDIAN);
        boolean shortHeader = bytes.getInt(14) == 12;
        int width = shortHeader ? bytes.getChar(18) : bytes.getInt(18);
        int height = shortHeader ? bytes.getChar(20) : Math.abs(bytes.getInt(22));
        boolean runLengths = !shortHeader && (bytes.getInt(30) == 1 || bytes.getInt(30) == 2);
        long rowBytes = (long) width * bytes.getChar(shortHeader ? 24 : 28) / Byte.SIZE;
        file.require(bytes.getInt(10), runLengths ? bytes.getInt(34) : rowBytes * height);
        return still(file, width, height);
    }

    private static ImageLayout tga(ImageBytes file) {
        ByteBuffer bytes = file.buffer(ByteOrder.LITTLE_ENDIAN);
        int width = bytes.getChar(12);
        int height = bytes.getChar(14);
        if ((bytes.get(2) & 7) == 3 && bytes.get(16) != Byte.SIZE) {
            throw file.unsupported("grey with alpha", "Save it as an RGBA TGA, or as PNG.");
        }
        int pixelBytes = ((bytes.get(16) & 0xff) + 7) / Byte.SIZE;
        int paletteBytes = bytes.get(1) * bytes.getChar(5) * (((bytes.get(7) & 0xff) + 7) / Byte.SIZE);
        int at = TGA_HEADER_BYTES + (bytes.get(0) & 0xff) + paletteBytes;
        boolean runLengths = (bytes.get(2) & 8) != 0;
        long pixelsLeft = (long) width * height;
        while (runLengths && pixelsLeft > 0) {
            int count = (bytes.get(at) & 0x7f) + 1;
            at += 1 + pixelBytes * (bytes.get(at) < 0 ? 1 : count);
            pixelsLeft -= count;
        }
        file.require(at, Math.max(0, pixelsLeft) * pixelBytes);
        return still(file, width, height);
    }

    private static ExifOrientation exif(ImageBytes file, int start, int length) {
        int skipped = file.hasText(start, EXIF_PREFIX) ? EXIF_PREFIX.length() : 0;
        try {
            return new TiffDirectory(file.buffer(ByteOrder.BIG_ENDIAN).slice(start + skipped, length - skipped))
                    .orientation();
        } catch (IndexOutOfBoundsException damagedExif) {
            // Viewers show such an image as it is stored.
            return ExifOrientation.UPRIGHT;
        }
    }
}
