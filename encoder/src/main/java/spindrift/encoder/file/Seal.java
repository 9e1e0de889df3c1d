package spindrift.encoder.file;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HexFormat;
import java.util.Optional;
import java.util.zip.CRC32;
import spindrift.engine.digest.Sha256;

/**
 * A note at the end of a file, where its format has room for one, with a checksum of the note and of every other byte. The
 * file stays valid, and its bytes depend only on its content and the note.
 */
public enum Seal {
    /** A {@code tEXt} chunk, before {@code IEND}. */
    PNG("tEXtSpindrift\0", Integer.BYTES, HexFormat.of().parseHex("0000000049454e44ae426082")),
    /** A {@code free} box, after all the others. */
    MP4("freeSpindrift\0", 0, new byte[0]);

    private static final int CHECKSUM_CHARS = 64;
    private static final int LENGTH_CHARS = 8;

    private record Found(long bodyBytes, String note, String trailer) {}

    private final String opening;
    private final int crcBytes;
    private final String closing;

    Seal(String opening, int crcBytes, byte[] closing) {
        this.opening = opening;
        this.crcBytes = crcBytes;
        this.closing = new String(closing, StandardCharsets.ISO_8859_1);
    }

    /** Seals a whole file of this format with a note in ASCII. */
    void apply(Path file, String note) throws IOException {
        long bodyBytes = Files.size(file) - closing.length();
        String trailer = trailer(file, bodyBytes, note);
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "rw")) {
            open.seek(bodyBytes);
            open.write(bytesOf(trailer));
        }
    }

    /** The note that a file claims, which is quick to read. Empty if there is no such file or note. */
    public Optional<String> claimed(Path file) {
        return find(file).map(Found::note);
    }

    /** The note, if not a byte of the file has changed since it was sealed. */
    public Optional<String> verified(Path file) {
        return find(file).filter(found -> isWhole(file, found)).map(Found::note);
    }

    private boolean isWhole(Path file, Found found) {
        try {
            return trailer(file, found.bodyBytes, found.note).equals(found.trailer);
        } catch (IOException e) {
            return false;
        }
    }

    /** The note's length comes last, so that the note can be found from the file's end. */
    private String trailer(Path file, long bodyBytes, String note) throws IOException {
        byte[] content = bytesOf(opening
                + note
                + Sha256.ofStart(file, bodyBytes, bytesOf(note))
                + HexFormat.of().toHexDigits(note.length()));
        // A chunk's length leaves out its type, and a box's takes in its own four bytes.
        ByteBuffer bytes = ByteBuffer.allocate(Integer.BYTES + content.length + crcBytes)
                .putInt(content.length + (this == PNG ? -Integer.BYTES : Integer.BYTES))
                .put(content);
        if (crcBytes > 0) {
            CRC32 crc = new CRC32();
            crc.update(content);
            bytes.putInt((int) crc.getValue());
        }
        return new String(bytes.array(), StandardCharsets.ISO_8859_1) + closing;
    }

    private Optional<Found> find(Path file) {
        if (!Files.isRegularFile(file)) {
            return Optional.empty();
        }
        try (RandomAccessFile open = new RandomAccessFile(file.toFile(), "r")) {
            int afterLength = crcBytes + closing.length();
            long noteBytes = Long.parseLong(read(open, open.length() - afterLength - LENGTH_CHARS, LENGTH_CHARS), 16);
            int beforeNote = Integer.BYTES + opening.length();
            long start = open.length() - afterLength - LENGTH_CHARS - CHECKSUM_CHARS - noteBytes - beforeNote;
            if (noteBytes < 0
                    || !read(open, start + Integer.BYTES, opening.length()).equals(opening)) {
                return Optional.empty();
            }
            String trailer = read(open, start, Math.toIntExact(open.length() - start));
            return Optional.of(new Found(start, trailer.substring(beforeNote, beforeNote + (int) noteBytes), trailer));
        } catch (IOException | NumberFormatException e) {
            return Optional.empty();
        }
    }

    private static String read(RandomAccessFile file, long position, int length) throws IOException {
        byte[] bytes = new byte[length];
        file.seek(position);
        file.readFully(bytes);
        return new String(bytes, StandardCharsets.ISO_8859_1);
    }

    private static byte[] bytesOf(String text) {
        return text.getBytes(StandardCharsets.ISO_8859_1);
    }
}
