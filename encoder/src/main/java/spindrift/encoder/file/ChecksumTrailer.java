package spindrift.encoder.file;

import com.google.common.base.Splitter;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.zip.CRC32;
import spindrift.core.digest.Sha256;
import spindrift.core.file.FileFaults;
import spindrift.core.file.PartialFile;

/**
 * A trailer that stores a note in a media file, with a checksum of the note and of every other byte. Each constant uses
 * a place that its format allows, so the file stays valid. The bytes depend only on the content and the note.
 */
public enum ChecksumTrailer {
    /** A {@code tEXt} chunk, before {@code IEND}. */
    PNG(8, Integer.BYTES, "0000000049454e44ae426082"),
    /** A {@code free} box, after all the others. It suits QuickTime files too. */
    MP4(8, 0, ""),
    /** A {@code Void} element, after the segment. */
    MATROSKA(9, 0, ""),
    /** A comment, before the last byte. */
    GIF(2, 1, "3b"),
    /** Bytes after the last block, where no offset points. */
    EXR(0, 0, "");

    private static final String OWNER = "Spindrift\0";
    private static final int CHECKSUM_CHARS = 64;
    private static final int LENGTH_CHARS = 8;
    private static final int GIF_BLOCK_BYTES = 255;
    private static final short GIF_COMMENT = 0x21fe;
    private static final byte EBML_VOID = (byte) 0xec;
    private static final long EBML_EIGHT_BYTE_SIZE = 1L << 56;

    private record ParsedTrailer(long bodyBytes, String note, String trailer) {}

    private final int headBytes;
    private final int tailBytes;
    private final String closing;

    ChecksumTrailer(int headBytes, int tailBytes, String closingHex) {
        this.headBytes = headBytes;
        this.tailBytes = tailBytes;
        closing = textOf(HexFormat.of().parseHex(closingHex));
    }

    /** Appends a trailer with an ASCII note to a complete file of this format, and publishes the file. */
    public void publish(PartialFile file, String note) {
        try (RandomAccessFile open = new RandomAccessFile(file.path().toFile(), "rw")) {
            long bodyBytes = open.length() - closing.length();
            String trailer = buildTrailer(file.path(), bodyBytes, note);
            open.seek(bodyBytes);
            open.write(bytesOf(trailer));
        } catch (IOException e) {
            throw FileFaults.writing(file.destination(), e);
        }
        file.publish();
    }

    /** Returns a file's note without testing the checksum, which is quick. Empty if the file or note is missing. */
    public Optional<String> readNote(Path file) {
        return find(file).map(ParsedTrailer::note);
    }

    /** Returns a file's note if the checksum shows that no byte has changed. */
    public Optional<String> readVerifiedNote(Path file) {
        return find(file).filter(found -> isIntact(file, found)).map(ParsedTrailer::note);
    }

    private boolean isIntact(Path file, ParsedTrailer found) {
        try {
            return buildTrailer(file, found.bodyBytes, found.note).equals(found.trailer);
        } catch (IOException e) {
            return false;
        }
    }

    /** Builds the trailer. The note's length comes last, so that the note can be found from the file's end. */
    private String buildTrailer(Path file, long bodyBytes, String note) throws IOException {
        String text = OWNER + note + Sha256.ofPrefix(file, bodyBytes, bytesOf(note));
        String length = HexFormat.of().toHexDigits(note.length());
        byte[] content = bytesOf(this == GIF ? inBlocks(text) + inBlocks(length) : text + length);
        ByteBuffer bytes = ByteBuffer.allocate(headBytes + content.length + tailBytes);
        switch (this) {
            case PNG -> bytes.putInt(content.length).put(bytesOf("tEXt"));
            case MP4 -> bytes.putInt(bytes.capacity()).put(bytesOf("free"));
            case MATROSKA -> bytes.put(EBML_VOID).putLong(EBML_EIGHT_BYTE_SIZE | content.length);
            case GIF -> bytes.putShort(GIF_COMMENT);
            case EXR -> {}
        }
        bytes.put(content);
        if (this == PNG) {
            CRC32 crc = new CRC32();
            crc.update(bytes.array(), Integer.BYTES, Integer.BYTES + content.length);
            bytes.putInt((int) crc.getValue());
        }
        return textOf(bytes.array()) + closing;
    }

    /** Splits text into GIF sub-blocks, each preceded by its length. */
    private static String inBlocks(String text) {
        List<String> blocks = Splitter.fixedLength(GIF_BLOCK_BYTES).splitToList(text);
        return blocks.stream().map(block -> (char) block.length() + block).collect(Collectors.joining());
    }

    private static String outOfBlocks(String blocks) {
        List<String> split = Splitter.fixedLength(GIF_BLOCK_BYTES + 1).splitToList(blocks);
        return split.stream().map(block -> block.substring(1)).collect(Collectors.joining());
    }

    private Optional<ParsedTrailer> find(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "r")) {
            long lengthAt = open.length() - closing.length() - tailBytes - LENGTH_CHARS;
            long noteBytes = Long.parseLong(read(open, lengthAt, LENGTH_CHARS), 16);
            long textBytes = OWNER.length() + noteBytes + CHECKSUM_CHARS;
            long blocks = this == GIF ? (textBytes + GIF_BLOCK_BYTES - 1) / GIF_BLOCK_BYTES + 1 : 0;
            long start = lengthAt - blocks - textBytes - headBytes;
            if (noteBytes < 0
                    || !read(open, start + headBytes + (this == GIF ? 1 : 0), OWNER.length())
                            .equals(OWNER)) {
                return Optional.empty();
            }
            String trailer = read(open, start, Math.toIntExact(open.length() - start));
            String text = this == GIF ? outOfBlocks(trailer.substring(headBytes)) : trailer.substring(headBytes);
            return Optional.of(new ParsedTrailer(
                    start, text.substring(OWNER.length(), OWNER.length() + (int) noteBytes), trailer));
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static String read(RandomAccessFile file, long position, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(position);
        file.readFully(bytes);
        return textOf(bytes);
    }

    private static String textOf(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static byte[] bytesOf(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}
