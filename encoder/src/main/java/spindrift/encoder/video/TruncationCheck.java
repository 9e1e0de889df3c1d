package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entries_count;
import static org.bytedeco.ffmpeg.global.avformat.avformat_index_get_entry;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Path;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avformat.AVStream;
import spindrift.core.file.FileFaults;
import spindrift.encoder.ffmpeg.StreamReader;

/** Detects a video that is shorter than its own headers say. FFmpeg reads such a file without any error. */
final class TruncationCheck {
    private static final int EBML = 0x1A45DFA3;
    private static final int SEGMENT = 0x18538067;
    private static final int RIFF = 0x52494646;
    private static final int RIFF_HEADER_BYTES = 8;

    private TruncationCheck() {}

    static void requireComplete(Path file, StreamReader reader) {
        AVStream stream = reader.stream();
        long indexedBytes = IntStream.range(0, avformat_index_get_entries_count(stream))
                .mapToObj(index -> avformat_index_get_entry(stream, index))
                .mapToLong(entry -> entry.pos() + entry.size())
                .max()
                .orElse(0);
        try (RandomAccessFile bytes = new RandomAccessFile(file.toFile(), "r")) {
            if (Math.max(indexedBytes, statedBytes(bytes)) > bytes.length()) {
                throw reader.damaged();
            }
        } catch (IOException e) {
            throw FileFaults.reading(file, e);
        }
    }

    /** Returns the size that a Matroska or AVI file gives itself, or 0. One that was written to a pipe gives none. */
    private static long statedBytes(RandomAccessFile bytes) throws IOException {
        int magic = bytes.readInt();
        if (magic == RIFF) {
            int size = Integer.reverseBytes(bytes.readInt());
            return size == -1 ? 0 : Integer.toUnsignedLong(size) + RIFF_HEADER_BYTES;
        }
        if (magic != EBML) {
            return 0;
        }
        bytes.seek(endOfElement(bytes));
        return bytes.readInt() == SEGMENT ? endOfElement(bytes) : 0;
    }

    /** Reads the size of an EBML element (RFC 8794), and returns where the element ends, or 0 if its size is unknown. */
    private static long endOfElement(RandomAccessFile bytes) throws IOException {
        int first = bytes.readUnsignedByte();
        int length = Integer.numberOfLeadingZeros(first) - (Integer.SIZE - Byte.SIZE) + 1;
        long size = first & (0xff >> length);
        for (int i = 1; i < length; i++) {
            size = size << Byte.SIZE | bytes.readUnsignedByte();
        }
        long unknown = (1L << ((Byte.SIZE - 1) * length)) - 1;
        return size == unknown ? 0 : bytes.getFilePointer() + size;
    }
}
