package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_VIDEO;
import static spindrift.encoder.TestFrames.decode;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.IntFunction;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.TestFrames;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;
import spindrift.encoder.file.ChecksumTrailer;

class JoinTest {
    private static final FrameSize SIZE = new FrameSize(160, 90);

    @TempDir
    Path folder;

    /** Returns a frame of fine, sliding detail, so that the encoder uses every frame type. */
    private static Frame sliding(int index) {
        return TestFrames.paint(SIZE.width(), SIZE.height(), (x, y) -> {
            double along = x + 0.6 * index;
            return 0x010101
                    * (int) (128 + 60 * Math.sin(along / 2) * Math.cos(y / 3.0) + 40 * Math.sin(along * y / 70));
        });
    }

    static Path joined(Path folder, VideoSettings settings, List<Integer> lengths, IntFunction<Frame> frames) {
        List<Path> segments = new ArrayList<>();
        int index = 0;
        for (int length : lengths) {
            Path segment = folder.resolve(index + ".mp4");
            segments.add(segment);
            try (VideoSink sink = VideoSink.open(segment, settings.with(Optional.empty()))) {
                for (int left = length; left > 0; left--) {
                    sink.accept(index, frames.apply(index++));
                }
                sink.finish("a segment");
            }
        }
        Path file = folder.resolve("joined.mp4");
        VideoJoiner.join(file, settings, segments, "the whole", () -> {});
        return file;
    }

    @ParameterizedTest
    @CsvSource({"29.97, 30 1 2 30 7", "24, 1", "60, 2 3", "12.5, 13 13"})
    void everyFrameIsItsSegmentsAtItsExactTime(String fps, String sizes) {
        FrameRate rate = FrameRate.parse(fps);
        List<Integer> lengths =
                Stream.of(sizes.split(" ")).map(Integer::valueOf).toList();
        int count = lengths.stream().mapToInt(length -> length).sum();

        Path file = joined(folder, VideoSettings.silent(SIZE, rate), lengths, JoinTest::sliding);

        List<Frame> parts = new ArrayList<>();
        while (parts.size() < count) {
            parts.addAll(decode(folder.resolve(parts.size() + ".mp4")));
        }
        assertThat(decode(file))
                .map(Frame::rgb)
                .containsExactlyElementsOf(parts.stream().map(Frame::rgb).toList());
        assertThat(ChecksumTrailer.MP4.readVerifiedNote(file)).hasValue("the whole");
        assertThat(VideoInfo.of(file))
                .isEqualTo(
                        new VideoInfo("h264", "High", SIZE, rate, rate.timeAt(count), "tv", "bt709", "bt709", "bt709"));
        try (Handles handles = new Handles()) {
            StreamDecoder decoder = new StreamDecoder(handles, file, AVMEDIA_TYPE_VIDEO);
            for (long index = 0; index < count; index++) {
                assertThat(decoder.next().orElseThrow().pts()
                                * decoder.stream().time_base().num()
                                * rate.numerator())
                        .isEqualTo(index
                                * rate.denominator()
                                * decoder.stream().time_base().den());
            }
        }
    }

    /** A join would show as a pulse: a change between two frames that the source does not have. */
    @Test
    void theErrorAboutAJoinIsNoLargerThanElsewhere() {
        List<Frame> decoded = decode(joined(
                folder, VideoSettings.silent(SIZE, new FrameRate(30, 1)), List.of(30, 30, 30), JoinTest::sliding));
        IntToDoubleFunction pulse = index -> {
            byte[] before = sliding(index - 1).rgb();
            byte[] after = sliding(index).rgb();
            return IntStream.range(0, after.length)
                    .map(i -> Math.abs((decoded.get(index).rgb()[i] & 0xff)
                            - (decoded.get(index - 1).rgb()[i] & 0xff)
                            - (after[i] & 0xff)
                            + (before[i] & 0xff)))
                    .average()
                    .orElseThrow();
        };
        double within = IntStream.range(1, 90)
                .filter(index -> index % 30 != 0)
                .mapToDouble(pulse)
                .max()
                .orElseThrow();

        assertThat(Math.max(pulse.applyAsDouble(30), pulse.applyAsDouble(60))).isLessThan(within + 0.5);
    }
}
