package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.TestFrames;
import spindrift.encoder.ffmpeg.Ffmpeg;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.farm.testing.OutputFiles;

/** Tests commands that get a signal or a full disk while they overwrite an older file. */
@Tag("process")
@Timeout(300)
class InterruptionTest {
    /** A shell's background jobs inherit an ignored SIGINT, and Java would keep ignoring it. */
    private static final List<String> WITH_SIGNALS = List.of("env", "--default-signal=INT");

    /** A limit on file size fails a write just as a full disk does, and needs no privileges. */
    private static final List<String> SMALL_DISK = List.of("sh", "-c", "trap '' XFSZ; ulimit -f 64; exec \"$@\"", "sh");

    @TempDir
    Path folder;

    private Path video;

    @BeforeEach
    void writeOlderVideo() throws IOException {
        video = Files.writeString(Files.createDirectory(folder.resolve("out")).resolve("film.mp4"), "older");
    }

    private void writeNoisyFrames(int count) throws IOException {
        byte[] noise = new byte[640 * 360 * 3];
        new Random(1).nextBytes(noise);
        PngWriter.write(folder.resolve("f.0.png"), new Frame(new FrameSize(640, 360), noise));
        for (int frame = 1; frame < count; frame++) {
            Files.createLink(folder.resolve("f." + frame + ".png"), folder.resolve("f.0.png"));
        }
    }

    private static void signal(Spindrift.Child child, String name, Callable<Boolean> when) throws Exception {
        while (!when.call()) {
            assertThat(child.process().isAlive())
                    .as(Files.readString(child.err()))
                    .isTrue();
            Thread.sleep(20);
        }
        assertThat(new ProcessBuilder(
                                "sh",
                                "-c",
                                "kill -" + name + " " + child.process().pid())
                        .start()
                        .waitFor())
                .isZero();
    }

    @ParameterizedTest
    @CsvSource({"TERM, 143, 1", "KILL, 137, 2"})
    void aSignalWhileEncodingLeavesTheOlderVideo(String name, int exitCode, int filesLeft) throws Exception {
        writeNoisyFrames(3000);
        try (Spindrift.Child child = Spindrift.start(folder, List.of(), "encode", "f.#.png", "-o", video)) {
            signal(
                    child,
                    name,
                    () -> Stream.of(video.getParent().toFile().listFiles()).anyMatch(file -> file.length() > 1000));
            child.finish().expect(exitCode);
        }
        assertThat(video).hasContent("older");
        assertThat(OutputFiles.in(video.getParent())).hasSize(filesLeft);

        Spindrift.run("encode", folder.resolve("f.#.png"), "--frames", "0-1", "-o", video)
                .expect(0);
        assertThat(OutputFiles.in(video.getParent())).containsExactly("film.mp4");
        assertThat(TestFrames.decode(video)).hasSize(2);
    }

    @Test
    @Tag("gl")
    void ctrlCWhileRenderingKeepsWholeFramesAndTheOlderVideo() throws Exception {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS.replace("3.frames", "60.s"));
        try (Spindrift.Child child =
                Spindrift.start(folder, WITH_SIGNALS, "render", script, "-o", video, "-o", "out/#.png", "--json")) {
            signal(child, "INT", () -> Files.exists(folder.resolve("out/2.png")));
            assertThat(child.finish().expect(130).json().at("/error/message").asText())
                    .startsWith("Interrupted")
                    .contains("Run the same command again");
        }
        assertThat(video).hasContent("older");
        assertThat(OutputFiles.in(video.getParent()))
                .filteredOn(name -> !name.equals("film.mp4"))
                .hasSizeGreaterThan(2)
                .allSatisfy(name -> assertThat(
                                PngReader.read(video.resolveSibling(name)).size())
                        .hasToString("64x36"));
        JsonNode resumed = Spindrift.run(
                        "render", script, "--frames", "0-2", "-o", folder.resolve("out/#.png"), "--json")
                .expect(0)
                .json();
        assertThat(resumed.get("reused").asInt()).isEqualTo(3);
    }

    @Test
    @Tag("gl")
    void aFullDiskWhileRenderingIsExit3AndLeavesTheOlderImage() throws Exception {
        Path script = Fixtures.script(folder, Fixtures.TWO_SHOTS);
        Path picture = Files.writeString(folder.resolve("out/0.png"), "older");
        Spindrift.run("still", script, "-o", folder.resolve("warm.png")).expect(0);
        try (Spindrift.Child child =
                Spindrift.start(folder, SMALL_DISK, "render", script, "--size", "640x360", "-o", "out/#.png")) {
            assertThat(child.finish().expect(3).err()).contains("Cannot write out/0.png");
        }
        assertThat(picture).hasContent("older");
        assertThat(OutputFiles.in(picture.getParent())).containsExactly("0.png", "film.mp4");
    }

    @Test
    void aWriteThatFailsIsExit3AndLeavesTheOlderVideo() throws Exception {
        writeNoisyFrames(3);
        Ffmpeg.load();

        try (Spindrift.Child child = Spindrift.start(folder, SMALL_DISK, "encode", "f.#.png", "-o", video)) {
            assertThat(child.finish().expect(3).err()).contains("Cannot write " + video);
        }
        assertThat(video).hasContent("older");
        assertThat(OutputFiles.in(video.getParent())).containsExactly("film.mp4");
    }
}
