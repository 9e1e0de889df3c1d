package spindrift.golden.review;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.file.FileGuard;
import spindrift.encoder.image.PngWriter;
import spindrift.golden.SyntheticFrames;

class ReportWriterTest {
    private static final Review PASS = new Review(List.of(), List.of(), Optional.empty(), List.of());

    @TempDir
    Path root;

    private Path folder;

    @BeforeEach
    void makeFolder() throws IOException {
        folder = Files.createDirectory(root.resolve("report"));
    }

    private ReportWriter open() {
        return ReportWriter.open(folder, new FileGuard());
    }

    private Path image(ReportWriter report, String name) {
        return report.writeImage(folder.resolve(name), to -> PngWriter.write(to, SyntheticFrames.flat(2, 2, 0)))
                .orElseThrow();
    }

    @Test
    void theNextRunDeletesOnlyTheImagesThatAreStillOurs() throws IOException {
        ReportWriter killed = open();
        Path stale = image(killed, "50% a+b\n/a.actual.png");
        Path annotated = Files.writeString(image(killed, "b.actual.png"), "mine now");
        Path copy = Files.copy(stale, folder.resolve("kept.actual.png"));

        ReportWriter next = open();
        next.clear(List.of());

        assertThat(stale).doesNotExist();
        assertThat(copy).exists();
        assertThatThrownBy(() -> image(next, "b.actual.png")).hasMessageContaining("not part of a report");
        assertThat(annotated).hasContent("mine now");
    }

    @Test
    void anOldImageThatIsNowAnInputIsNotDeleted() throws IOException {
        Path old = image(open(), "a.actual.png");
        FileGuard files = new FileGuard();
        ReportWriter report = ReportWriter.open(folder, files);
        files.reads(Files.createSymbolicLink(root.resolve("logo.png"), old));
        assertThatThrownBy(() -> report.clear(List.of())).hasMessageContaining("which this command reads");
        assertThat(old).exists();
    }

    @Test
    void aLinkIsNotWrittenThroughAndTheRestOfTheReportStillFails() throws IOException {
        open().publish(PASS);
        Path published = Files.move(folder.resolve("index.html"), root.resolve("published.html"));
        String before = Files.readString(published);
        Files.createSymbolicLink(folder.resolve("index.html"), published);

        assertThatThrownBy(this::open).hasMessageContaining("index.html");

        assertThat(published).hasContent(before);
        assertThat(folder.resolve("summary.md")).content().startsWith("### Golden frames fail");
    }

    @Test
    void aListedImageOutsideTheFolderIsNotDeleted() throws IOException {
        Path outside = Files.copy(image(open(), "a.actual.png"), root.resolve("a.actual.png"));
        Path list = folder.resolve("report-images.txt");
        Files.writeString(list, Files.readString(list).replace(" a.actual", " ../a.actual"));
        open().clear(List.of());
        assertThat(outside).exists();
    }

    /** The files start as release 0.1.0 wrote them. */
    @Test
    void theFolderOfTheFirstReleaseIsOurs() throws IOException {
        Files.writeString(folder.resolve("index.html"), """
                <!DOCTYPE html>
                <html lang="en">
                <head>
                <title>Spindrift report</title>
                <style></style>
                <script id="data" type="application/json">{"entries":[{"expected":"a%20b.png.expected.png"}]}</script>
                """);
        Files.writeString(
                folder.resolve("junit.xml"),
                "<?xml version=\"1.0\" encoding=\"UTF-8\"?><testsuites><testsuite name=\"spindrift\" tests=\"1\"");
        Files.writeString(folder.resolve("summary.md"), "### Golden frames pass\n\n1 passed, 0 failed.\n");
        Files.writeString(folder.resolve("golden-report.json"), """
                {
                  "formatVersion" : 2,
                  "workingDirectory" : "/ci",
                  "results" : [ { "id" : { "name" : "f/s/l", "variant" : "2x2-draft" }, "baselineFamily" : "" } ]
                }
                """);
        List<Path> listed =
                List.of(folder.resolve("a b.png.expected.png"), folder.resolve("f/s/l.2x2-draft.actual.png"));
        Path mine = folder.resolve("mine.actual.png");
        Stream.of(listed.get(0), listed.get(1), mine, folder.resolve("older.heat.png"))
                .forEach(file -> PngWriter.write(file, SyntheticFrames.flat(2, 2, 0)));
        Path older = Files.writeString(folder.resolve("older.expected.png"), "a copy");

        open();
        open().clear(List.of(older));

        assertThat(listed).noneMatch(Files::exists);
        assertThat(folder.resolve("golden-report.json")).doesNotExist();
        assertThat(mine).exists();
    }
}
