package spindrift.encoder.video;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.Comparator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.BadInputException;
import spindrift.encoder.ffmpeg.Handles;

class SoundReaderTest {
    private static final int RATE = 48_000;

    @TempDir
    Path folder;

    private static float[][] listen(Path file) {
        try (Handles handles = new Handles()) {
            SoundReader reader = new SoundReader(handles, file);
            float[][] planes = new float[reader.channels()][3 * RATE];
            int count = reader.read(planes, 3 * RATE);
            return Arrays.stream(planes)
                    .map(plane -> Arrays.copyOf(plane, count))
                    .toArray(float[][]::new);
        }
    }

    private static double loudestS(float[] samples, double fromS) {
        return IntStream.range((int) (fromS * RATE), samples.length)
                        .boxed()
                        .max(Comparator.comparingDouble(i -> Math.abs(samples[i])))
                        .orElseThrow()
                / (double) RATE;
    }

    /** Returns the amplitude of the tone before the click. */
    private static double toneOf(float[] samples) {
        return Math.sqrt(2
                * IntStream.range(RATE / 10, RATE / 5)
                        .mapToDouble(i -> samples[i] * samples[i])
                        .average()
                        .orElseThrow());
    }

    private Path joined(String name, byte[]... parts) throws IOException {
        ByteArrayOutputStream bytes = new ByteArrayOutputStream();
        Arrays.stream(parts).forEach(bytes::writeBytes);
        return Files.write(folder.resolve(name), bytes.toByteArray());
    }

    @ParameterizedTest
    @CsvSource({
        "click.mp3,0.25",
        "click.m4a,0.25",
        "click.opus,0.25",
        "click.ogg,0.25",
        "click.flac,0.25",
        "cover.mp3,0.25",
        "gap.mka,0.25",
        "prompt.mp4,0.25",
        "prompt.mkv,0.25",
        "prompt.ts,0.25",
        "late.mp4,0.75",
        "late.mkv,0.75",
        "late.ts,0.75"
    })
    void aClickKeepsItsPlace(String name, double clickS) {
        assertThat(loudestS(listen(MediaFiles.file(name))[0], 0)).isCloseTo(clickS, within(0.002));
    }

    @ParameterizedTest
    @CsvSource({"click.mp3,click.mp3", "mono.mp3,click.mp3", "click.mp3,mono.mp3", "click.opus,next.opus"})
    void filesJoinedEndToEndPlayThrough(String first, String second) throws IOException {
        float[][] heard = listen(joined(first, MediaFiles.bytes(first), MediaFiles.bytes(second)));
        assertThat(heard.length).isEqualTo(2);
        // Each MP3 keeps its encoder's padding at the join.
        assertThat(loudestS(heard[0], 0.5)).isBetween(0.749, 0.9);
        assertThat(heard[0].length).isBetween(RATE, RATE * 5 / 4);
    }

    @Test
    void aMonoPartOfAStereoFileKeepsItsLevelOnBothSides() throws IOException {
        double alone = toneOf(listen(MediaFiles.file("mono.mp3"))[0]);
        for (float[] side : listen(joined("a.mp3", MediaFiles.bytes("mono.mp3"), MediaFiles.bytes("click.mp3")))) {
            assertThat(toneOf(side)).isCloseTo(alone, within(alone / 100));
        }
    }

    @Test
    void aTagAfterTheSoundAndAWrongExtensionChangeNothing() throws IOException {
        byte[] id3v1 = Arrays.copyOf("TAGTitle".getBytes(StandardCharsets.US_ASCII), 128);
        assertThat(listen(joined("a.wav", MediaFiles.bytes("click.flac"), id3v1)))
                .isDeepEqualTo(listen(MediaFiles.file("click.flac")));
    }

    @Test
    void soundAfterADamagedPacketKeepsItsPlace() throws IOException {
        byte[] bytes = MediaFiles.bytes("click.flac");
        Arrays.fill(bytes, bytes.length / 4, bytes.length / 4 + 40, (byte) 0xff);
        assertThat(loudestS(listen(joined("a.flac", bytes))[0], 0.2)).isCloseTo(0.25, within(0.002));
    }

    @ParameterizedTest
    @ValueSource(strings = {"click.mp3", "click.flac"})
    void aFileThatIsCutShortPlaysToWhereItStops(String name) throws IOException {
        byte[] bytes = MediaFiles.bytes(name);
        float[] heard = listen(joined(name, Arrays.copyOf(bytes, bytes.length * 7 / 8)))[0];
        assertThat(loudestS(heard, 0)).isCloseTo(0.25, within(0.002));
    }

    @Test
    void aFileWhoseEveryPacketIsDamagedIsAnError() throws IOException {
        byte[] bytes = MediaFiles.bytes("click.m4a");
        String text = new String(bytes, StandardCharsets.ISO_8859_1);
        Arrays.fill(bytes, text.indexOf("mdat") + 4, text.indexOf("moov") - 4, (byte) 0x11);
        assertThatThrownBy(() -> listen(joined("a.m4a", bytes)))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("a.m4a");
    }

    @ParameterizedTest
    @CsvSource({
        "list.mp3,ffconcat version 1.0|file part.ts|",
        "list.m3u8,#EXTM3U|#EXT-X-TARGETDURATION:1|#EXTINF:1|part.ts|#EXT-X-ENDLIST|"
    })
    void aPlaylistIsNotFollowed(String name, String lines) throws IOException {
        joined("part.ts", MediaFiles.bytes("prompt.ts"));
        Path list = Files.writeString(folder.resolve(name), lines.replace('|', '\n'));
        assertThatThrownBy(() -> listen(list))
                .isInstanceOf(BadInputException.class)
                .hasMessageContainingAll(name, "playlist");
    }
}
