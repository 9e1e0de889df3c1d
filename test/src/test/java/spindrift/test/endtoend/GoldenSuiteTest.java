package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;

/** A folder of scripts, as a team's CI would check it. */
class GoldenSuiteTest {
    private static final String SCRIPT = """
            film { size 64, 36; goldenSize 64, 36 }
            include 'common.groovy'
            shot('sea', scene: 'calm') {
                duration 3.frames
                camera { key 0.s, at: [0, 9, 0], yaw: 90 }
                region 'sky', y: [0, 0.4]
                region 'water', y: 0.6..1
                golden 'one', at: 0.frames
                golden 'two', at: 1.frames
            }
            """;

    @TempDir
    Path folder;

    private Path shots;

    @BeforeEach
    void write() throws IOException {
        shots = Files.createDirectory(folder.resolve("shots"));
        Files.writeString(shots.resolve("common.groovy"), "scene('calm') { weather { wind 1; clouds 0 } }");
        Files.writeString(shots.resolve("a.groovy"), SCRIPT);
    }

    private Spindrift.Run run(String command, String report, Object... more) {
        return Spindrift.run(
                Stream.concat(Stream.of(command, "--report", folder.resolve(report), "--json"), Stream.of(more))
                        .toArray());
    }

    private Spindrift.Run check(Object... more) {
        return run(
                "check",
                "report",
                Stream.concat(Stream.of(shots, "--quality", "draft"), Stream.of(more))
                        .toArray());
    }

    private void approveAll() {
        check();
        run("approve", "report").expect(0);
    }

    private static List<String> verdicts(Spindrift.Run run) {
        return run.json().findValuesAsText("verdict");
    }

    @Test
    void shardsShareTheFramesAnEmptyOnePassesAndTheirReportsMerge() {
        assertThat(verdicts(run("check", "1", shots, "--shard", "1/3").expect(0)))
                .isEmpty();
        assertThat(run("check", "2", shots, "--shard", "2/3").expect(1).json().findValuesAsText("name"))
                .containsExactly("a/sea/one");
        run("check", "3", shots, "--shard", "3/3").expect(1);
        assertThat(run("approve", "3", "--prune").expect(2).err()).contains("is partial");
        assertThat(run("merge", "all", folder.resolve("2"), folder.resolve("3"))
                        .expect(1)
                        .json()
                        .at("/faults/0")
                        .asText())
                .startsWith("Shard 1/3 is missing");
        assertThat(run("merge", "all", folder.resolve("2"), folder.resolve("2/../2"))
                        .expect(2)
                        .err())
                .contains("both have a/sea/one");

        JsonNode merged = run("merge", "all", folder.resolve("1"), folder.resolve("2"), folder.resolve("3"))
                .expect(1)
                .json();

        assertThat(merged.findValuesAsText("name")).containsExactly("a/sea/one", "a/sea/two");
        assertThat(merged.get("faults")).isEmpty();
        assertThat(Fixtures.filesIn(folder.resolve("all")))
                .contains("index.html", "junit.xml", "summary.md", "golden-report.json");
        assertThat(run("approve", "all", "--prune")
                        .expect(0)
                        .json()
                        .get("approved")
                        .asInt())
                .isEqualTo(2);
        assertThat(verdicts(run("check", "report", shots, "--exact").expect(0)))
                .containsExactly("identical", "identical");
    }

    @Test
    void checkingNothingFails() throws IOException {
        Path empty = Files.createDirectory(folder.resolve("empty"));
        assertThat(run("check", "report", empty)
                        .expect(1)
                        .json()
                        .at("/faults/0")
                        .asText())
                .isEqualTo("Nothing was checked.");
        run("check", "report", empty, "--shard", "1/2").expect(1);
        assertThat(check("--shard", "0/2").expect(2).err()).contains("counting from 1");
    }

    @Test
    void baselinesOfARenamedFrameOrADeletedScriptAreOrphansUntilPruned() throws IOException {
        Files.writeString(shots.resolve("b.groovy"), SCRIPT.replaceAll("golden '.*", ""));
        approveAll();
        Files.writeString(shots.resolve("a.groovy"), SCRIPT.replace("'two'", "'second'"));
        assertThat(verdicts(run("check", "report", shots.resolve("a.groovy"), "--quality", "draft")))
                .containsExactly("identical", "missing", "orphaned");
        assertThat(verdicts(check("--shot", "sea"))).doesNotContain("orphaned");
        assertThat(run("approve", "report", "--prune").expect(2).err()).contains("is partial");
        Files.delete(shots.resolve("b.groovy"));

        assertThat(verdicts(check().expect(1))).containsExactly("identical", "missing", "orphaned", "orphaned");
        run("approve", "report").expect(0);
        assertThat(Fixtures.filesIn(shots.resolve("baselines"))).hasSize(8);
        assertThat(run("approve", "report", "--prune")
                        .expect(0)
                        .json()
                        .get("pruned")
                        .asInt())
                .isEqualTo(2);

        assertThat(Fixtures.filesIn(shots.resolve("baselines")))
                .hasSize(4)
                .allMatch(name -> name.matches("a/sea/(one|second).*"));
        assertThat(shots.resolve("baselines/b")).doesNotExist();
    }

    @Test
    void aScriptsLimitsMasksAndRangesDecideItsVerdicts() throws IOException {
        approveAll();
        for (String label : List.of("one", "two")) {
            Path baseline = shots.resolve("baselines/a/sea/" + label + ".64x36-draft.png");
            Frame frame = PngReader.read(baseline);
            Arrays.fill(frame.rgb(), 0, 64 * 10 * Frame.CHANNELS, (byte) 0);
            PngWriter.write(baseline, frame);
        }
        assertThat(verdicts(check())).containsExactly("changed", "changed");
        String eased = SCRIPT.replace("at: 0.frames", "at: 0.frames, mask: 'sky'")
                .replace("at: 1.frames", "at: 1.frames, mean: 0.5, window: 1, max: 1");
        Files.writeString(shots.resolve("a.groovy"), eased);
        assertThat(verdicts(check().expect(0))).containsOnly("within-tolerance");

        Files.writeString(shots.resolve("a.groovy"), eased.replace("region 'sky'", """
                expect 'water', foam: [0.5, 1], shimmer: [0, 20], golden: 'two'
                expect 'frame', clipped: [0.9, 1], when: '640x360-final'
                region 'sky'"""));
        Spindrift.Run ranged = check().expect(1);

        assertThat(verdicts(ranged)).containsExactly("within-tolerance", "out-of-range");
        assertThat(ranged.json().at("/results/1/approve").isNull()).isTrue();
        JsonNode measured = Spindrift.run(
                        "measure", shots.resolve("a.groovy"), "--quality", "draft", "--frames", 1, "--json")
                .expect(0)
                .json();
        assertThat(measured.findValuesAsText("region")).containsExactly("frame", "sky", "water");
        assertThat(ranged.json().at("/results/1/readings").findValuesAsText("value"))
                .containsExactly(
                        measured.at("/results/2/foam").asText(),
                        measured.at("/results/2/shimmer").asText());
        assertThat(run(
                                "render",
                                "report",
                                shots.resolve("a.groovy"),
                                "--frames",
                                "1",
                                "--check",
                                "-o",
                                folder.resolve("#.png"))
                        .expect(2)
                        .err())
                .contains("needs frame 0");
    }

    @Test
    void aFrameThatDiffersInAFreshProcessIsNondeterministic() throws IOException {
        approveAll();
        assertThat(verdicts(check("--repeat", 2).expect(0))).containsOnly("identical");
        String classPath = System.getProperty("java.class.path");
        // Only the fresh process gets this shader, which is one level off in one pixel.
        Path overlay = Sabotage.overlay(
                folder.resolve("overlay"),
                new Sabotage.Edit(
                        "engine/tonemap.frag",
                        "signal + dither",
                        "signal + dither + float(pixel == ivec2(3)) / 255.0"));
        System.setProperty("java.class.path", overlay + ":" + classPath);
        try {
            assertThat(verdicts(check("--repeat", 2).expect(1))).containsOnly("nondeterministic");
        } finally {
            System.setProperty("java.class.path", classPath);
        }
        assertThat(run("approve", "report").expect(2).err()).contains("differs from itself");
    }

    @Test
    void foldersOfScreenshotsAreComparedByName() throws IOException {
        for (String name : List.of("same", "menu/changed", "gone", "broken", "resized")) {
            Fixtures.greyPng(folder.resolve("a/" + name + ".png"), 32, 32, 100);
        }
        Fixtures.greyPng(folder.resolve("b/same.png"), 32, 32, 100);
        Fixtures.greyPng(folder.resolve("b/menu/changed.png"), 32, 32, 140);
        Fixtures.greyPng(folder.resolve("b/new.PNG"), 32, 32, 100);
        Fixtures.greyPng(folder.resolve("b/resized.png"), 32, 31, 100);
        Files.writeString(folder.resolve("b/broken.png"), "not a picture");

        Spindrift.Run run = run("compare", "b/report", folder.resolve("a"), folder.resolve("b"))
                .expect(1);

        assertThat(verdicts(run))
                .containsExactly("unreadable", "orphaned", "changed", "missing", "wrong-size", "identical");
        assertThat(PngReader.size(Path.of(run.json().at("/results/2/heatMap").asText())))
                .hasToString("32x32");
        assertThat(verdicts(run("compare", "b/report", folder.resolve("a"), folder.resolve("b"))))
                .isEqualTo(verdicts(run));
        assertThat(Spindrift.run("compare", folder.resolve("a"), folder.resolve("a"), "--json")
                        .expect(0)
                        .json()
                        .get("identical")
                        .asBoolean())
                .isTrue();
        assertThat(Spindrift.run("compare", shots, shots).expect(1).out()).contains("Nothing was compared");
        assertThat(Spindrift.run("compare", shots, folder.resolve("a/same.png"))
                        .expect(2)
                        .err())
                .contains("not of one kind");
    }

    @Test
    void videosAreComparedFrameByFrame() {
        BiFunction<String, List<Integer>, Path> video = (name, levels) -> {
            FrameSize size = new FrameSize(32, 32);
            try (VideoSink sink =
                    VideoSink.open(folder.resolve(name), VideoSettings.silent(size, new FrameRate(30, 1)))) {
                levels.forEach(level -> sink.accept(0, Fixtures.grey(size, level)));
                sink.finish();
            }
            return folder.resolve(name);
        };
        Path first = video.apply("a.mp4", List.of(50, 100, 150));

        Spindrift.Run run = run("compare", "report", first, video.apply("b.mp4", List.of(50, 200, 150, 150)))
                .expect(1);

        assertThat(run.json().get("results"))
                .filteredOn(row -> !row.get("pass").asBoolean())
                .map(row -> row.get("name").asText())
                .containsExactly("frame 1", "length");
        assertThat(run.out()).contains("expected 3 frames, found 4");
        assertThat(Spindrift.run("compare", first, first, "--exact").expect(0).out())
                .contains("3 passed");
    }
}
