package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.function.IntBinaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.encoder.TestFrames;
import spindrift.encoder.image.PngReader;

/** Tests the flags, output and exit codes of {@code compare}. Its verdicts are tested in {@code golden-frames}. */
class CompareCommandTest {
    private static final int SIDE = 24;

    @TempDir
    Path folder;

    private Path image(String name, IntBinaryOperator argb) throws IOException {
        return TestFrames.writeImage(folder.resolve(name), SIDE, argb);
    }

    @Test
    void compareGivesFlipsFiguresAndAnExitCode() {
        Path grey = Fixtures.greyPng(folder.resolve("128.png"), 64, 64, 128);
        Path lighter = Fixtures.greyPng(folder.resolve("129.png"), 64, 64, 129);
        assertThat(Spindrift.run("compare", grey, grey, "--json")
                        .expect(0)
                        .json()
                        .get("identical")
                        .asBoolean())
                .isTrue();
        JsonNode close =
                Spindrift.run("compare", grey, lighter, "--json").expect(0).json();
        assertThat(close.get("identical").asBoolean(true)).isFalse();
        assertThat(close.get("pass").asBoolean()).isTrue();
        assertThat(close.get("mean").asDouble()).isCloseTo(0.029863, within(1e-4));
        assertThat(close.get("max").asDouble()).isCloseTo(0.029863, within(1e-4));
        Spindrift.run("compare", grey, lighter, "--exact", "--heat-map", folder.resolve("heat.png"))
                .expect(1);
        assertThat(PngReader.size(folder.resolve("heat.png"))).hasToString("64x64");
        Spindrift.run("compare", grey, lighter, "--heat-map", grey).expect(2);
        assertThat(Spindrift.run("compare", grey, Fixtures.greyPng(folder.resolve("short.png"), 64, 63, 128))
                        .expect(1)
                        .out())
                .contains("64x64", "64x63");
    }

    @Test
    void foldersListTheirFailuresAndSkippedFiles() throws IOException {
        Path a = image("a/menu.png", (x, y) -> -1).getParent();
        Path b = image("b/menu.png", (x, y) -> 0xff000000).getParent();
        Path notes = Files.writeString(b.resolve("notes.txt"), "mine");

        JsonNode result = Spindrift.run("compare", a, b, "--json", "--report", folder.resolve("report"))
                .expect(1)
                .json();

        assertThat(result.findValuesAsText("verdict")).containsExactly("changed");
        assertThat(Path.of(result.at("/results/0/heatMap").asText())).exists();
        assertThat(result.get("skipped").findValuesAsText("path")).containsExactly(notes.toString());
        assertThat(Spindrift.run("compare", a, b).out()).contains("FAIL  menu.png", "notes.txt");
        assertThat(Spindrift.run("compare", a, a, "--json")
                        .expect(0)
                        .json()
                        .get("identical")
                        .asBoolean())
                .isTrue();
        assertThat(Spindrift.run("compare", a, a.resolve("menu.png")).expect(2).err())
                .contains("not of one kind");
    }

    @Test
    void comparingNothingFails() {
        assertThat(Spindrift.run("compare", folder, folder).expect(1).out()).contains("Nothing was compared");
    }

    @Test
    void anAnimationIsComparedAsAVideoAndAnyImageIsMeasured() {
        Path images = Spindrift.ROOT.resolve("encoder/src/test/resources/images");
        Path animation = images.resolve("animated.png");

        assertThat(Spindrift.run("compare", animation, animation).expect(0).out())
                .contains("2 passed");
        Spindrift.run("measure", images.resolve("lossy.webp")).expect(0);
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
