package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;
import static org.bytedeco.ffmpeg.global.avutil.AVMEDIA_TYPE_AUDIO;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.time.FrameRate;
import spindrift.encoder.TestFrames;
import spindrift.encoder.ffmpeg.Handles;
import spindrift.encoder.ffmpeg.StreamDecoder;
import spindrift.encoder.image.PngWriter;

class SoundTest {
    private static final FrameRate NTSC = FrameRate.parse("29.97");

    @TempDir
    Path folder;

    private Path wav(int rate, int channels, int samples, IntToDoubleFunction wave) throws IOException {
        ByteBuffer pcm = ByteBuffer.allocate(2 * channels * samples).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < channels * samples; i++) {
            pcm.putShort((short) Math.round(32767 * wave.applyAsDouble(i / channels)));
        }
        Path file = folder.resolve("thème 1.wav");
        AudioFormat format = new AudioFormat(rate, 16, channels, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(pcm.array()), format, samples),
                AudioFileFormat.Type.WAVE,
                file.toFile());
        return file;
    }

    /** Encodes a video with a sound file, and returns its first channel. */
    private float[] encodeAndListen(Path sound, int frames) {
        Path file = folder.resolve("film.mp4");
        Frame frame = TestFrames.flat(16, 16, 0);
        try (VideoSink sink = VideoSink.open(
                file, VideoSettings.silent(frame.size(), NTSC).with(Optional.of(VideoSound.ofFile(sound))))) {
            IntStream.range(0, frames).forEach(index -> sink.accept(index, frame));
            sink.finish();
        }
        return listen(file);
    }

    private static float[] listen(Path file) {
        try (Handles handles = new Handles()) {
            long stored = new StreamDecoder(handles, file, AVMEDIA_TYPE_AUDIO)
                    .stream().duration();
            SoundReader reader = new SoundReader(handles, file);
            float[][] planes = new float[reader.channels()][600_000];
            // A decoder gives the whole of AAC's last block, past the length that the file states.
            assertThat((long) reader.read(planes, 600_000)).isBetween(stored, stored + 1023);
            return Arrays.copyOf(planes[0], (int) stored);
        }
    }

    @ParameterizedTest
    @CsvSource({"48000,1", "48000,2", "44100,2", "96000,6"})
    void aClickOnTheLastOf300FramesStaysThere(int rate, int channels) throws IOException {
        double clickS = 299 * 1001 / 30000.0;
        long click = Math.round(clickS * rate);
        float[] heard = encodeAndListen(wav(rate, channels, 11 * rate, i -> i == click ? 0.9 : 0), 300);
        assertThat(heard.length).isEqualTo(480_480);
        int loudest = IntStream.range(0, heard.length)
                .boxed()
                .max(Comparator.comparingDouble(i -> Math.abs(heard[i])))
                .orElseThrow();
        assertThat(loudest / 48000.0).isCloseTo(clickS, within(0.001));
    }

    @Test
    void aSteadyToneHasNoClicksAndSilenceFollowsItsEnd() throws IOException {
        DoubleUnaryOperator tone = seconds -> 0.5 * Math.sin(2 * Math.PI * 440 * seconds);
        float[] heard = encodeAndListen(wav(44100, 2, 44100, i -> tone.applyAsDouble(i / 44100.0)), 47);
        assertThat(heard.length).isEqualTo(75_275);
        assertThat(IntStream.range(2048, 46_000)
                        .mapToDouble(i -> Math.abs(heard[i] - tone.applyAsDouble(i / 48000.0)))
                        .max()
                        .orElseThrow())
                .isLessThan(0.02);
        assertThat(IntStream.range(52_000, heard.length)
                        .mapToDouble(i -> Math.abs(heard[i]))
                        .max()
                        .orElseThrow())
                .isLessThan(0.001);
    }

    @Test
    void aSteadyToneAcrossThreeSegmentsHasNoClickAtAJoin() throws IOException {
        DoubleUnaryOperator tone = seconds -> 0.5 * Math.sin(2 * Math.PI * 440 * seconds);
        VideoSound sound = VideoSound.ofFile(wav(48000, 2, 200_000, i -> tone.applyAsDouble(i / 48000.0)));
        Frame frame = TestFrames.flat(16, 16, 0);
        VideoSettings settings = VideoSettings.silent(frame.size(), NTSC).with(Optional.of(sound));

        float[] heard = listen(JoinTest.joined(folder, settings, List.of(30, 30, 17), index -> frame));

        assertThat(heard.length).isEqualTo(123_323);
        assertThat(IntStream.range(2048, 121_000)
                        .mapToDouble(i -> Math.abs(heard[i] - tone.applyAsDouble(i / 48000.0)))
                        .max()
                        .orElseThrow())
                .isLessThan(0.02);
    }

    @Test
    void aFileWithNoSoundIsBadInputAndNothingIsWritten() throws IOException {
        Path picture = folder.resolve("a.png");
        PngWriter.write(picture, TestFrames.noise(4, 4));
        Path text = Files.writeString(folder.resolve("notes.wav"), "not sound");
        for (Path sound : List.of(picture, text, folder.resolve("absent.wav"), folder, wav(48000, 1, 0, i -> 0))) {
            assertThatThrownBy(() -> encodeAndListen(sound, 1))
                    .isInstanceOf(BadInputException.class)
                    .hasMessageContaining(sound.toString());
        }
        assertThat(folder.toFile().list()).hasSize(3);
    }
}
