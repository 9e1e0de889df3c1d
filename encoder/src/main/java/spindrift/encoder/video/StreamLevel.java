package spindrift.encoder.video;

import java.util.Arrays;
import java.util.List;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;

/**
 * A level and tier of H.264 or HEVC, with the limits that it puts on a stream's bits. An encoder at constant quality
 * chooses its level from the size and rate alone, so these limits can be checked only when the stream is complete.
 *
 * @param idc the level's number in the headers: 10 times the level for H.264, and 30 times for HEVC
 * @param maxBitRate in bits a second
 * @param bufferBits the size of the decoder's coded picture buffer
 * @param maxSampleRate in luma samples a second
 * @param maxBitsPerSample what the least compression ratio leaves for each luma sample
 * @param maxFps the most frames a second
 */
record StreamLevel(
        int idc,
        boolean highTier,
        double maxBitRate,
        double bufferBits,
        double maxSampleRate,
        double maxBitsPerSample,
        int maxFps) {
    private static final int MACROBLOCK_SAMPLES = 256;

    /** ITU-T H.264, Table A-1: level_idc, MaxMBPS, MaxBR, MaxCPB and MinCR. */
    private static final int[][] H264 = {
        {10, 1_485, 64, 175, 2},
        {11, 3_000, 192, 500, 2},
        {12, 6_000, 384, 1_000, 2},
        {13, 11_880, 768, 2_000, 2},
        {20, 11_880, 2_000, 2_000, 2},
        {21, 19_800, 4_000, 4_000, 2},
        {22, 20_250, 4_000, 4_000, 2},
        {30, 40_500, 10_000, 10_000, 2},
        {31, 108_000, 14_000, 14_000, 4},
        {32, 216_000, 20_000, 20_000, 4},
        {40, 245_760, 20_000, 25_000, 4},
        {41, 245_760, 50_000, 62_500, 2},
        {42, 522_240, 50_000, 62_500, 2},
        {50, 589_824, 135_000, 135_000, 2},
        {51, 983_040, 240_000, 240_000, 2},
        {52, 2_073_600, 240_000, 240_000, 2},
        {60, 4_177_920, 240_000, 240_000, 2},
        {61, 8_355_840, 480_000, 480_000, 2},
        {62, 16_711_680, 800_000, 800_000, 2}
    };

    /** ITU-T H.265, Annex A: general_level_idc, general_tier_flag, MaxLumaSr, MaxBR, MaxCPB and MinCrBase. */
    private static final long[][] HEVC = {
        {30, 0, 552_960, 128, 350, 2},
        {60, 0, 3_686_400, 1_500, 1_500, 2},
        {63, 0, 7_372_800, 3_000, 3_000, 2},
        {90, 0, 16_588_800, 6_000, 6_000, 2},
        {93, 0, 33_177_600, 10_000, 10_000, 2},
        {120, 0, 66_846_720, 12_000, 12_000, 4},
        {120, 1, 66_846_720, 30_000, 30_000, 4},
        {123, 0, 133_693_440, 20_000, 20_000, 4},
        {123, 1, 133_693_440, 50_000, 50_000, 4},
        {150, 0, 267_386_880, 25_000, 25_000, 6},
        {150, 1, 267_386_880, 100_000, 100_000, 4},
        {153, 0, 534_773_760, 40_000, 40_000, 8},
        {153, 1, 534_773_760, 160_000, 160_000, 4},
        {156, 0, 1_069_547_520, 60_000, 60_000, 8},
        {156, 1, 1_069_547_520, 240_000, 240_000, 4},
        {180, 0, 1_069_547_520, 60_000, 60_000, 8},
        {180, 1, 1_069_547_520, 240_000, 240_000, 4},
        {183, 0, 2_139_095_040, 120_000, 120_000, 8},
        {183, 1, 2_139_095_040, 480_000, 480_000, 4},
        {186, 0, 4_278_190_080L, 240_000, 240_000, 6},
        {186, 1, 4_278_190_080L, 800_000, 800_000, 4}
    };

    /** HEVC's level 8.5, which has no limits. */
    private static final StreamLevel UNLIMITED = new StreamLevel(255, true, 0, 0, 0, 0, 0);

    /**
     * Returns the lowest level, from the encoder's own upwards, that a stream keeps to. A stream that keeps to none gets
     * the highest.
     *
     * @param packetBytes the size of each frame's packet, in decoding order
     */
    static StreamLevel lowestFor(VideoSettings settings, int leastIdc, int[] packetBytes) {
        Encoding encoding = settings.encoding();
        boolean hevc = encoding.codec() == Codec.HEVC;
        List<StreamLevel> levels = hevc ? ofHevc(encoding.isHighBitDepth()) : ofH264(encoding.isHighBitDepth());
        return levels.stream()
                .filter(level -> level.idc >= leastIdc
                        && level.allows(packetBytes, encoding.size(settings.size()), settings.rate()))
                .findFirst()
                .orElse(hevc ? UNLIMITED : levels.get(levels.size() - 1));
    }

    private static List<StreamLevel> ofH264(boolean high10) {
        double cpbBrVclFactor = high10 ? 3000 : 1250;
        double rawBitsPerSample = 12;
        return Arrays.stream(H264)
                .map(row -> new StreamLevel(
                        row[0],
                        false,
                        cpbBrVclFactor * row[2],
                        cpbBrVclFactor * row[3],
                        (double) MACROBLOCK_SAMPLES * row[1],
                        rawBitsPerSample / row[4],
                        row[0] < 60 ? 172 : 300))
                .toList();
    }

    private static List<StreamLevel> ofHevc(boolean main10) {
        double cpbVclFactor = 1000;
        double rawBitsPerSample = main10 ? 15 : 12;
        return Arrays.stream(HEVC)
                .map(row -> new StreamLevel(
                        (int) row[0],
                        row[1] == 1,
                        cpbVclFactor * row[3],
                        cpbVclFactor * row[4],
                        (double) row[2],
                        rawBitsPerSample / row[5],
                        300))
                .toList();
    }

    /** Whether each packet is small enough, the mean rate is low enough, and the decoder's buffer never underflows. */
    private boolean allows(int[] packetBytes, FrameSize size, FrameRate rate) {
        double frameS = 1 / rate.perSecond();
        double samples = Math.max(size.pixels(), maxSampleRate / maxFps);
        double buffered = bufferBits;
        double totalBits = 0;
        for (int bytes : packetBytes) {
            double bits = (double) Byte.SIZE * bytes;
            if (bits > buffered || bits > maxBitsPerSample * samples) {
                return false;
            }
            buffered = Math.min(bufferBits, buffered - bits + maxBitRate * frameS);
            totalBits += bits;
            // Only the first frame is limited by its own size. The others are limited by their share of time.
            samples = maxSampleRate * frameS;
        }
        return rate.perSecond() <= maxFps && totalBits <= maxBitRate * frameS * packetBytes.length;
    }
}
