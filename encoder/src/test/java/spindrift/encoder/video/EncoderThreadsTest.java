package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.Collections;
import java.util.Map;
import java.util.Optional;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.noise.Hash;
import spindrift.core.time.FrameRate;

class EncoderThreadsTest {
    /** Large enough for several slices, tiles and rows of blocks. */
    private static final FrameSize SIZE = new FrameSize(640, 420);

    @TempDir
    Path folder;

    private Path encode(Codec codec, int cores) {
        Path file = folder.resolve("cores-" + cores);
        Encoding encoding =
                new Encoding(codec, Collections.min(codec.bits()), codec.defaultCrf(), Hardware.NONE, Optional.empty());
        VideoSettings settings = VideoSettings.ofSegments(SIZE, new FrameRate(30, 1), encoding);
        try (VideoSink sink = VideoSink.open(file, settings, cores)) {
            for (int number = 0; number < 4; number++) {
                sink.accept(number, drifting(number));
            }
            sink.finish();
        }
        return file;
    }

    /** Returns a frame of a pattern that moves, so that the encoder searches for motion. */
    private static Frame drifting(int number) {
        byte[] rgb = new byte[SIZE.pixels() * Frame.CHANNELS];
        short[] deep = new short[rgb.length];
        for (int i = 0; i < rgb.length; i++) {
            int x = i / Frame.CHANNELS % SIZE.width() + 3 * number;
            int y = i / Frame.CHANNELS / SIZE.width() + number;
            rgb[i] = (byte) ((x * y >> 6) + (Hash.hash32(x / 5 + 1000 * (y / 3)) & 31));
            deep[i] = (short) (rgb[i] << Byte.SIZE);
        }
        return new Frame(SIZE, rgb, null, Map.of(Aov.DEEP, deep));
    }

    @ParameterizedTest
    @EnumSource(Codec.class)
    void theBytesDoNotDependOnTheNumberOfCores(Codec codec) {
        assertThat(encode(codec, 1)).hasSameBinaryContentAs(encode(codec, 24));
    }
}
