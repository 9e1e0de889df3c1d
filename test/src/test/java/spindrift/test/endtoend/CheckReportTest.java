package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.file.PartialFile;
import spindrift.core.frame.FrameSize;
import spindrift.farm.testing.OutputFiles;
import spindrift.film.ScriptInfo;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;

/** What {@code check} and {@code merge} leave in a report folder. The first of many shards has no frames, so none is rendered. */
class CheckReportTest {
    private static final String SHOT =
            "shot('%s') { duration 1.frames; weather { wind 1; clouds 0 }; camera { key 0.s, at: [0, 9, 0], yaw: 90 } }\n";
    private static final List<String> SUMMARIES = List.of("index.html", "junit.xml", "summary.md");

    private static Path passingReport;

    @TempDir
    Path folder;

    private Path shots;
    private Path report;

    @BeforeAll
    static void checkOnce(@TempDir Path own) throws IOException {
        Path script = Files.writeString(own.resolve("a.groovy"), SHOT.formatted("a"));
        passingReport = own.resolve("report");
        Spindrift.run("check", script, "--shard", "1/99", "--report", passingReport)
                .expect(0);
    }

    private void copyPassingReport() {
        OutputFiles.in(passingReport)
                .forEach(name -> PartialFile.copy(passingReport.resolve(name), report.resolve(name)));
    }

    @BeforeEach
    void writeScript() throws IOException {
        shots = folder.resolve("shots");
        report = folder.resolve("report");
        script("a.groovy", SHOT.formatted("a"));
    }

    private Path script(String name, String text) throws IOException {
        Path file = shots.resolve(name);
        Files.createDirectories(file.getParent());
        return Files.writeString(file, text);
    }

    private Spindrift.Run check(Object... more) {
        return Spindrift.run(
                Stream.of(Stream.of("check", shots, "--shard", "1/99"), Stream.of(more), Stream.of("--report", report))
                        .flatMap(Function.identity())
                        .toArray());
    }

    private void assertReportFails(String reason) {
        assertThat(report.resolve("summary.md")).content().startsWith("### Golden frames fail");
        assertThat(report.resolve("junit.xml")).content().contains("errors=\"1\"", reason);
        assertThat(report.resolve("index.html")).content().contains("did not finish");
        Spindrift.run("approve", "--report", report).expect(2);
    }

    @Test
    void aBrokenScriptLeavesAReportThatFailsAndCannotBeMerged() throws IOException {
        copyPassingReport();
        script("a.groovy", SHOT.formatted("a") + "shot(");
        check().expect(2);
        assertReportFails("a.groovy:2");
        assertThat(Spindrift.run("merge", report, "--report", folder.resolve("all"))
                        .expect(1)
                        .out())
                .contains("did not finish");
    }

    @ParameterizedTest
    @ValueSource(strings = {"--repeat=0", "--repeat=many", "--size=big", "--quality=best", "--exakt", "--shot=none"})
    void aRefusedFlagLeavesAReportThatFails(String flag) {
        copyPassingReport();
        check(flag).expect(2);
        assertReportFails("did not finish");
    }

    @Test
    @Tag("gl")
    void aMissingDeviceLeavesAReportThatFails() {
        copyPassingReport();
        assertThat(check("--shard", "1/1", "--device", "97").exitCode()).isGreaterThan(1);
        assertReportFails("97");
    }

    @Test
    void aRenderThatCannotBeCheckedLeavesAReportThatFails() {
        copyPassingReport();
        Spindrift.run(
                        "render",
                        shots.resolve("gone.groovy"),
                        "-o",
                        folder.resolve("a.mp4"),
                        "--check",
                        "--report",
                        report)
                .expect(2);
        assertReportFails("gone.groovy");
    }

    @Test
    void aMergeThatCannotRunLeavesAReportThatFails() {
        copyPassingReport();
        Spindrift.run("merge", folder.resolve("lost"), "--report", report).expect(2);
        assertReportFails("lost");
    }

    @Test
    @Tag("process")
    void aKilledCheckLeavesAReportThatFails() throws IOException, InterruptedException {
        copyPassingReport();
        Path started = folder.resolve("started");
        script("a.groovy", "new File('" + started + "').text = ''; Thread.sleep(600000)");
        try (Spindrift.Child child = Spindrift.start(folder, List.of(), "check", shots, "--report", report)) {
            while (!Files.exists(started)) {
                assertThat(child.process().isAlive()).isTrue();
                Thread.sleep(50);
            }
        }
        assertReportFails("did not finish");
    }

    @Test
    void everySkippedFileIsNamedInTextJsonAndTheReport() throws IOException {
        script("a.groovy", "height = 9; ['sea', 'part'].each { include \"lib/${it}.groovy\" }\n" + SHOT.formatted("a"));
        script("lib/sea.groovy", "scene('calm') { weather { wind 1 } }");
        script("lib/part.groovy", SHOT.formatted("part").replace("0, 9,", "0, height,"));
        script("empty.groovy", "// " + SHOT.formatted("later"));
        script(".draft.groovy", "shot(");
        Files.createSymbolicLink(shots.resolve("mounted"), folder.resolve("nowhere"));
        String[] skipped = {".draft.groovy", "mounted", "empty.groovy", "lib/part.groovy", "lib/sea.groovy"};

        assertThat(check("--json").expect(0).json().get("skipped").findValuesAsText("path"))
                .containsExactlyElementsOf(Stream.of(skipped)
                        .map(name -> shots.resolve(name).toString())
                        .toList());
        assertThat(check().out()).contains(skipped).contains("5 files skipped");
        SUMMARIES.forEach(name -> assertThat(report.resolve(name)).content().contains(skipped));
        assertThat(Spindrift.run("merge", report, "--report", folder.resolve("all"))
                        .out())
                .contains(skipped);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "/*\ninclude 'b.groovy'\n*/",
                "if (false) include 'b.groovy'",
                "def text = \"include 'b.groovy'\""
            })
    void anIncludeThatDoesNotRunHidesNoScript(String mention) throws IOException {
        script("a.groovy", mention + "\n" + SHOT.formatted("a"));
        script("b.groovy", "shot(");
        assertThat(check().expect(2).err()).contains("b.groovy");
    }

    @Test
    void scriptsThatIncludeEachOtherOrHaveACapitalExtensionOrAreGoneFail() throws IOException {
        Path capitals = script("b.GROOVY", "shot(");
        assertThat(check().expect(2).err()).contains("b.GROOVY");
        Files.delete(capitals);
        Path link = Files.createSymbolicLink(shots.resolve("b.groovy"), folder.resolve("gone.groovy"));
        assertThat(check().expect(2).err()).contains("b.groovy");
        Files.delete(link);
        script("b.groovy", "include 'c.groovy'");
        script("c.groovy", "include 'b.groovy'");
        assertThat(check().expect(2).err()).contains("including itself");
    }

    @Test
    @Tag("gl")
    void anIncludedScriptIsCheckedAloneOnlyIfItHasBaselines() throws IOException {
        script("a.groovy", "include 'b.groovy'\n" + SHOT.formatted("a"));
        script("b.groovy", SHOT.formatted("b"));
        assertThat(check("--json").expect(0).json().get("skipped")).hasSize(1);
        Fixtures.greyPng(shots.resolve("baselines/b/b/first.32x18-draft.png"), 32, 18, 0);

        JsonNode last = check("--shard", "3/3", "--size", "32x18", "--quality", "draft", "--json")
                .expect(1)
                .json();

        assertThat(last.path("skipped")).isEmpty();
        assertThat(last.at("/results/0/name").asText()).isEqualTo("b/b/first");
        assertThat(last.at("/results/0/verdict").asText()).isEqualTo("changed");
        String hash = last.at("/results/0/approve").asText().replaceFirst(".* --reviewed ", "");
        Spindrift.run("approve", "--report", report, "--reviewed", "0" + hash).expect(2);
        assertThat(Spindrift.run("approve", "--report", report, "--reviewed", hash)
                        .expect(0)
                        .out())
                .contains("1 approved");
    }

    @Test
    void theBaselinesOfAScriptThatLostItsShotsOrOfAFolderThatLostItsScriptsAreOrphans() throws IOException {
        script("b.groovy", "");
        Provenance provenance = new Provenance("", "", "", "", "");
        for (String script : List.of("b", "old/c")) {
            Path file = shots.resolve(script + ".groovy");
            new Baseline(
                            file.resolveSibling("baselines"),
                            new GoldenId(ScriptInfo.nameOf(file) + "/s/first", "32x18-draft"),
                            "")
                    .store(Fixtures.grey(new FrameSize(32, 18), 0), provenance, Optional.of(file));
        }
        JsonNode results = check("--json").expect(1).json();
        assertThat(results.findValuesAsText("name")).containsExactly("b/s/first", "c/s/first");
        assertThat(results.findValuesAsText("verdict")).containsOnly("orphaned");
    }
}
