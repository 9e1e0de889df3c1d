package spindrift.encoder.video;

import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;

import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.ByteBuffer;
import java.nio.charset.StandardCharsets;
import java.nio.file.Path;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamReader;

/**
 * Patches the level of a finished H.264 or HEVC video into its headers. The level and tier have fixed places in the
 * configuration record (ISO/IEC 14496-15) and in its parameter sets, so nothing else in the file changes.
 */
final class LevelWriter {
    /** How far to search for the record, which is in the first track's description near the start of the file. */
    private static final int HEAD_BYTES = 1 << 16;

    private static final int AVC_LEVEL = 3;
    private static final int AVC_SPS_LEVEL = 11;

    private static final int HEVC_TIER = 1;
    private static final int HEVC_LEVEL = 12;
    private static final int HEVC_ARRAYS = 22;
    private static final int HIGH_TIER = 0x20;
    private static final int NAL_TYPE = 0x3f;
    private static final int VPS = 32;
    private static final int SPS = 33;
    private static final int VPS_TIER = 6;
    private static final int SPS_TIER = 3;

    /** The emulation prevention byte, which follows two zeros in a parameter set and is not part of its data. */
    private static final int ESCAPE = 3;

    private LevelWriter() {}

    static boolean hasLevels(Codec codec) {
        return codec == Codec.H264 || codec == Codec.HEVC;
    }

    /** @param packetBytes the size of each frame's packet, in decoding order */
    static void write(Path file, VideoSettings settings, int[] packetBytes) throws IOException {
        byte[] record;
        try (Handles handles = new Handles()) {
            record = VideoJoiner.headersOf(new StreamReader(handles, file, AVMEDIA_TYPE_VIDEO).stream());
        }
        try (RandomAccessFile video = new RandomAccessFile(file.toFile(), "rw")) {
            byte[] head = new byte[(int) Math.min(video.length(), HEAD_BYTES)];
            video.readFully(head);
            video.seek(new String(head, StandardCharsets.ISO_8859_1)
                    .indexOf(new String(record, StandardCharsets.ISO_8859_1)));
            if (settings.encoding().codec() == Codec.HEVC) {
                setHevc(record, StreamLevel.lowestFor(settings, record[HEVC_LEVEL] & 0xff, packetBytes));
            } else {
                record[AVC_LEVEL] = (byte) StreamLevel.lowestFor(settings, record[AVC_LEVEL], packetBytes)
                        .idc();
                record[AVC_SPS_LEVEL] = record[AVC_LEVEL];
            }
            video.write(record);
        }
    }

    private static void setHevc(byte[] record, StreamLevel level) {
        setTier(record, HEVC_TIER, level);
        record[HEVC_LEVEL] = (byte) level.idc();
        ByteBuffer arrays = ByteBuffer.wrap(record).position(HEVC_ARRAYS);
        for (int array = arrays.get(); array > 0; array--) {
            int type = arrays.get() & NAL_TYPE;
            for (int unit = arrays.getChar(); unit > 0; unit--) {
                int length = arrays.getChar();
                if (type == VPS || type == SPS) {
                    int tier = arrays.position() + (type == VPS ? VPS_TIER : SPS_TIER);
                    setTier(record, tier, level);
                    record[skip(record, tier, HEVC_LEVEL - HEVC_TIER)] = (byte) level.idc();
                }
                arrays.position(arrays.position() + length);
            }
        }
    }

    private static void setTier(byte[] record, int index, StreamLevel level) {
        record[index] = (byte) ((record[index] & ~HIGH_TIER) | (level.highTier() ? HIGH_TIER : 0));
    }

    /** Returns the index that lies a number of data bytes further on. */
    private static int skip(byte[] record, int from, int count) {
        int index = from;
        for (int i = 0; i < count; i++) {
            index++;
            if (record[index] == ESCAPE && record[index - 1] == 0 && record[index - 2] == 0) {
                index++;
            }
        }
        return index;
    }
}
