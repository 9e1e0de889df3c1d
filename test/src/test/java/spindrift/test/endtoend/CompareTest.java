package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import javax.sound.sampled.AudioFileFormat;
import javax.sound.sampled.AudioFormat;
import javax.sound.sampled.AudioInputStream;
import javax.sound.sampled.AudioSystem;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;

class CompareTest {
    private static final int SIDE = 24;

    @TempDir
    Path folder;

    private Path image(String name, IntBinaryOperator argb) throws IOException {
        String format = name.substring(name.lastIndexOf('.') + 1).toLowerCase(Locale.ROOT);
        BufferedImage image = new BufferedImage(
                SIDE, SIDE, format.equals("png") ? BufferedImage.TYPE_INT_ARGB : BufferedImage.TYPE_INT_RGB);
        IntStream.range(0, SIDE * SIDE)
                .forEach(i -> image.setRGB(i % SIDE, i / SIDE, argb.applyAsInt(i % SIDE, i / SIDE)));
        Path file = folder.resolve(name);
        Files.createDirectories(file.getParent());
        ImageIO.write(image, format, file.toFile());
        return file;
    }

    private Path video(String name, IntStream levels) throws IOException {
        Path file = folder.resolve(name);
        FrameSize size = new FrameSize(32, 32);
        Files.createDirectories(file.getParent());
        try (VideoSink sink = VideoSink.open(file, VideoSettings.silent(size, new FrameRate(30, 1)))) {
            levels.forEach(level -> sink.accept(0, Fixtures.grey(size, level)));
            sink.finish();
        }
        return file;
    }

    /** Writes a flat EXR from the bits of a half float of light, and of the high half of a float of depth. */
    private Path exr(String name, int light, int depth) {
        FrameSize size = new FrameSize(SIDE, SIDE);
        short[] linear = new short[3 * size.pixels()];
        short[] depths = new short[2 * size.pixels()];
        Arrays.fill(linear, (short) light);
        IntStream.range(0, size.pixels()).forEach(pixel -> depths[2 * pixel + 1] = (short) depth);
        Frame frame = new Frame(size, new byte[linear.length], null, Map.of(Aov.LINEAR, linear, Aov.DEPTH, depths));
        new ImageFormat(depth == 0 ? List.of(Aov.LINEAR) : List.of(Aov.LINEAR, Aov.DEPTH))
                .write(folder.resolve(name), frame, "");
        return folder.resolve(name);
    }

    private static List<String> failures(Spindrift.Run run) {
        List<String> names = new ArrayList<>();
        run.json().get("results").forEach(row -> {
            if (!row.get("pass").asBoolean()) {
                names.add(row.get("name").asText() + " " + row.get("verdict").asText());
            }
        });
        return names;
    }

    @Test
    void foldersCompareEveryImageAndVideoAndNameEveryOtherFile() throws IOException {
        for (String side : List.of("a", "b")) {
            int colour = side.equals("a") ? 0xffff0000 : 0xff0000ff;
            image(side + "/same.png", (x, y) -> -1);
            image(side + "/menu.JPG", (x, y) -> colour);
            image(side + "-elsewhere/deep.bmp", (x, y) -> colour);
            Files.createSymbolicLink(folder.resolve(side + "/linked"), folder.resolve(side + "-elsewhere"));
            video(side + "/clips/c.mp4", IntStream.of(50, side.equals("a") ? 50 : 200));
        }
        image("a/.hidden.png", (x, y) -> 0);
        image("b/new.tif", (x, y) -> 0);
        Files.writeString(folder.resolve("b/notes.txt"), "mine");
        Files.createSymbolicLink(folder.resolve("a/gone.png"), folder.resolve("nowhere"));
        Files.createSymbolicLink(folder.resolve("a/loop"), folder.resolve("a"));
        Path a = folder.resolve("a");
        Path b = folder.resolve("b");

        Spindrift.Run run =
                Spindrift.run("compare", a, b, "--json", "--report", folder).expect(1);

        assertThat(failures(run))
                .containsExactly(
                        "clips/c.mp4/frame 1 changed",
                        "gone.png orphaned",
                        "linked/deep.bmp changed",
                        "menu.JPG changed",
                        "new.tif missing");
        assertThat(run.json().get("skipped").findValuesAsText("path"))
                .containsExactly(a + "/.hidden.png", a + "/loop", b + "/notes.txt");
        assertThat(Spindrift.run("compare", a, b).out()).contains(".hidden.png", "loop", "notes.txt");
        assertThat(PngReader.read(folder.resolve("linked/deep.bmp.actual.png")).rgb())
                .startsWith(0, 0, 255);
    }

    @Test
    void aJpegIsComparedWithAWebp() {
        Path images = Spindrift.ROOT.resolve("encoder/src/test/resources/images");
        Spindrift.run("compare", images.resolve("alpha.webp"), images.resolve("alpha.tga"), "--exact")
                .expect(0);

        assertThat(Spindrift.run("compare", images.resolve("420.jpg"), images.resolve("lossy.webp"), "--exact")
                        .expect(1)
                        .out())
                .contains("FLIP mean");
        assertThat(Spindrift.run("compare", images.resolve("animated.png"), images.resolve("animated.png"))
                        .expect(0)
                        .out())
                .contains("2 passed");
        Spindrift.run("measure", images.resolve("lossy.webp")).expect(0);
    }

    @Test
    void colourUnderAlphaZeroCountsOnlyIfExactOrIfAWholeImageIsTransparent() throws IOException {
        Path red = image("red.png", (x, y) -> x < 12 ? 0xff808080 : 0x00ff0000);
        Path blue = image("blue.png", (x, y) -> x < 12 ? 0xff808080 : 0x000000ff);

        assertThat(Spindrift.run("compare", red, blue, "--json")
                        .expect(0)
                        .json()
                        .get("identical")
                        .asBoolean())
                .isFalse();
        Spindrift.run("compare", red, blue, "--exact").expect(1);
        Spindrift.run("compare", red, image("shown.png", (x, y) -> x < 12 ? 0xff808080 : 0xffff0000))
                .expect(1);
        Spindrift.run("compare", image("a.png", (x, y) -> 0x00ff0000), image("b.png", (x, y) -> 0x000000ff))
                .expect(1);
    }

    @Test
    void lightAboveWhiteAndOtherChannelsCount() {
        // Light of 2 and 8; depths of 100 m and 200 m.
        Path base = exr("base.exr", 0x4000, 0x42c8);

        assertThat(Spindrift.run("compare", base, exr("same.exr", 0x4000, 0x42c8), "--exact")
                        .expect(0)
                        .out())
                .contains("identical");
        assertThat(Spindrift.run("compare", base, exr("bright.exr", 0x4800, 0x42c8))
                        .expect(1)
                        .out())
                .contains("Light outside", "mean 0.750000");
        assertThat(Spindrift.run("compare", base, exr("far.exr", 0x4000, 0x4348))
                        .expect(1)
                        .out())
                .contains("channels differ: Z", "mean 0.500000");
        assertThat(Spindrift.run("compare", base, exr("flat.exr", 0x4000, 0))
                        .expect(1)
                        .out())
                .contains("expected [Z], found []");
        Spindrift.run("compare", base, exr("nan.exr", 0x7e00, 0x42c8)).expect(1);
    }

    @Test
    void theWorstFramesOfAVideoAreTheOnesWithImages() throws IOException {
        Path expected = video("a.mp4", IntStream.range(0, 70).map(frame -> 20));
        Path actual = video("b.mp4", IntStream.range(0, 70).map(frame -> frame < 20 ? 50 : 200));

        JsonNode results = Spindrift.run("compare", expected, actual, "--json", "--report", folder.resolve("report"))
                .expect(1)
                .json()
                .get("results");

        assertThat(results).hasSize(70).noneMatch(row -> row.get("pass").asBoolean());
        assertThat(IntStream.range(0, 70).filter(frame -> results.get(frame).hasNonNull("heatMap")))
                .containsExactlyElementsOf(IntStream.range(20, 70).boxed().toList());
        assertThat(PngReader.read(Path.of(results.get(20).get("actual").asText()))
                                .rgb()[0]
                        & 0xff)
                .isBetween(195, 205);
    }

    @Test
    void soundThatWasNotComparedIsNamed() throws IOException {
        Path silent = video("a.mp4", IntStream.of(50, 50));
        Path wav = folder.resolve("a.wav");
        AudioFormat format = new AudioFormat(48_000, 16, 1, true, false);
        AudioSystem.write(
                new AudioInputStream(new ByteArrayInputStream(new byte[9600]), format, 4800),
                AudioFileFormat.Type.WAVE,
                wav.toFile());
        IntStream.range(0, 2).forEach(frame -> Fixtures.greyPng(folder.resolve("f." + frame + ".png"), 32, 32, 50));
        Path loud = folder.resolve("b.mp4");
        Spindrift.run("encode", folder.resolve("f.#.png"), "-o", loud, "--audio", wav, "--fps", 30)
                .expect(0);

        assertThat(Spindrift.run("compare", silent, loud, "--json")
                        .expect(0)
                        .json()
                        .get("skipped")
                        .findValuesAsText("path"))
                .containsExactly(loud.toString());
    }

    @Test
    void neitherAReportNorAHeatMapReplacesAUsersFile() throws IOException {
        Path a = image("a.png", (x, y) -> -1);
        Path b = image("b.png", (x, y) -> 0xff000000);
        Path photo = image("site/photo.png", (x, y) -> 0xff123456);
        byte[] bytes = Files.readAllBytes(photo);
        Path page = Files.writeString(folder.resolve("site/index.html"), "mine");

        Spindrift.run("compare", a, b, "--report", page.getParent()).expect(2);
        Spindrift.run("compare", a, b, "--heat-map", photo).expect(2);

        assertThat(page).hasContent("mine");
        assertThat(photo).hasBinaryContent(bytes);
    }

    @Test
    void aComparisonThatCannotRunLeavesAFailingReportAndNoOldHeatMap() throws IOException {
        Path a = image("a.png", (x, y) -> -1);
        Path broken = Files.writeString(folder.resolve("b.png"), "not an image");
        Path report = folder.resolve("report");
        Path heat = folder.resolve("heat.png");
        for (List<Object> arguments : List.<List<Object>>of(
                List.of(a, a, "--mean", "x"),
                List.of(a, folder.resolve("gone.png")),
                List.of(a, broken, "--heat-map", heat))) {
            Spindrift.run("compare", a, a, "--report", report, "--heat-map", heat)
                    .expect(0);
            assertThat(report.resolve("junit.xml")).content().contains("failures=\"0\"", "errors=\"0\"");

            Spindrift.run(Stream.concat(Stream.of("compare", "--report", report), arguments.stream())
                            .toArray())
                    .expect(2);

            assertThat(report.resolve("summary.md")).content().contains("did not finish");
        }
        assertThat(heat).doesNotExist();
    }
}
