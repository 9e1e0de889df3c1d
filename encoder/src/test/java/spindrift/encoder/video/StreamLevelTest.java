package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Random;
import java.util.stream.IntStream;
import org.bytedeco.ffmpeg.avcodec.AVPacket;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.TestFrames;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamReader;

class StreamLevelTest {
    private static final int FRAMES = 6;

    @TempDir
    Path folder;

    private static VideoSettings settings(Codec codec, FrameSize size, int fps, Container container) {
        Encoding encoding = new Encoding(codec, codec.bits().get(0), 1, Hardware.NONE, Optional.empty());
        return new VideoSettings(size, new FrameRate(fps, 1), Optional.empty(), encoding, container);
    }

    private static Frame noise(int seed) {
        Random random = new Random(seed);
        return TestFrames.paint(256, 144, (x, y) -> random.nextInt());
    }

    private Path encode(VideoSettings settings, boolean joined) {
        Path file = folder.resolve("film." + settings.container().name().toLowerCase(Locale.ROOT));
        if (!joined) {
            try (VideoSink sink = VideoSink.open(file, settings)) {
                IntStream.range(0, FRAMES).forEach(index -> sink.accept(index, noise(index)));
                sink.finish();
            }
            return file;
        }
        List<Path> segments = List.of(folder.resolve("0"), folder.resolve("1"), folder.resolve("2"));
        for (int segment = 0; segment < 3; segment++) {
            try (VideoSink sink = VideoSink.open(segments.get(segment), settings.in(Container.MP4))) {
                IntStream.range(2 * segment, 2 * segment + 2).forEach(index -> sink.accept(index, noise(index)));
                sink.finish("segment");
            }
        }
        VideoJoiner.join(file, settings, segments, "film", () -> {});
        return file;
    }

    /** The rates are the standards' MaxBR of the level below and of the level itself, for High and Main 10. */
    @ParameterizedTest
    @CsvSource({
        "H264,MP4,false,32,17.5,25",
        "H264,MKV,true,32,17.5,25",
        "HEVC,MP4,true,120,12,30",
        "HEVC,MKV,false,120,12,30"
    })
    void aVideoDeclaresALevelThatHoldsItsBits(
            Codec codec, Container container, boolean joined, int level, double belowMbps, double limitMbps) {
        Path file = encode(settings(codec, new FrameSize(256, 144), 60, container), joined);
        try (Handles handles = new Handles()) {
            StreamReader reader = new StreamReader(handles, file, AVMEDIA_TYPE_VIDEO);
            double bits = 0;
            for (Optional<AVPacket> next = reader.next(); next.isPresent(); next = reader.next()) {
                bits += 8.0 * next.get().size();
            }
            assertThat(bits / FRAMES * 60 / 1e6).isBetween(belowMbps, limitMbps);
            // FFmpeg's decoder gives the level of the sequence parameter set.
            assertThat(reader.stream().codecpar().level()).isEqualTo(level);
            byte[] record = VideoJoiner.headersOf(reader.stream());
            assertThat(record[codec == Codec.HEVC ? 12 : 3] & 0xff).isEqualTo(level);
            if (codec == Codec.HEVC) {
                assertThat(record[1]).as("High tier, Main 10").isEqualTo((byte) 0x22);
            }
        }
        try (VideoReader reader = VideoReader.open(file)) {
            IntStream.range(0, FRAMES)
                    .forEach(index -> assertThat(reader.next()).isPresent());
        }
    }

    private static int[] packets(int count, double mbps) {
        int[] bytes = new int[count];
        Arrays.fill(bytes, (int) (mbps * 1e6 / 8 / 60));
        return bytes;
    }

    @ParameterizedTest
    @CsvSource({
        "HEVC,153,39,153,false",
        "HEVC,153,41,153,true",
        "HEVC,153,159,153,true",
        "HEVC,153,161,156,true",
        "HEVC,153,241,183,true",
        "HEVC,153,801,255,true",
        "H264,52,299,52,false",
        "H264,52,301,61,false"
    })
    void theLevelOf4k60FollowsItsBitRate(Codec codec, int least, double mbps, int idc, boolean highTier) {
        StreamLevel level = StreamLevel.lowestFor(
                settings(codec, new FrameSize(3840, 2160), 60, Container.MP4), least, packets(600, mbps));
        assertThat(level.idc()).isEqualTo(idc);
        assertThat(level.highTier()).isEqualTo(highTier);
    }

    @Test
    void aBusyShotInAQuietFilmRaisesTheLevel() {
        int[] film = packets(3600, 5);
        System.arraycopy(packets(180, 60), 0, film, 600, 180);
        assertThat(StreamLevel.lowestFor(settings(Codec.HEVC, new FrameSize(3840, 2160), 60, Container.MP4), 153, film)
                        .highTier())
                .isTrue();
    }
}
