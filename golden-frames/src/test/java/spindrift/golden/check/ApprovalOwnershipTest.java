package spindrift.golden.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.criteria.Criteria;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.Frame;
import spindrift.golden.SyntheticFrames;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.compare.ImageComparator;
import spindrift.golden.compare.Verdict;
import spindrift.golden.flip.Flip;
import spindrift.golden.metric.FrameWindow;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.review.Review;
import spindrift.golden.review.ReviewEntry;

/** Tests what {@code approve} may replace and delete, and which pixels a report's commands approve. */
class ApprovalOwnershipTest {
    private static final Frame GREY = SyntheticFrames.flat(32, 18, 0x808080);
    private static final Frame RED = SyntheticFrames.flat(32, 18, 0xff0000);
    private static final Provenance MADE = new Provenance("llvmpipe", "Mesa", "b", "32x18", "s");

    @TempDir
    Path root;

    private Path x;
    private Path y;
    private Path baselines;
    private ReportFolder report;
    private final List<Path> assets = new ArrayList<>();

    @BeforeEach
    void makeTwoScriptsOfOneName() throws IOException {
        x = Files.writeString(Files.createDirectory(root.resolve("x")).resolve("film.groovy"), "x");
        y = Files.writeString(Files.createDirectory(root.resolve("y")).resolve("film.groovy"), "y");
        baselines = Files.createDirectory(root.resolve("base"));
        report = new ReportFolder(root.resolve("report"));
    }

    private static GoldenId id(String shot) {
        return new GoldenId("film/" + shot + "/first", "32x18-draft");
    }

    private Baseline baseline(String shot) {
        return new Baseline(baselines, id(shot), "");
    }

    private Review check(Path script, Frame frame, String... shots) {
        List<GoldenId> ids = Stream.of(shots).map(ApprovalOwnershipTest::id).toList();
        CheckedScript read = CheckedScript.of(
                script, Stream.concat(Stream.of(script), assets.stream()).toList(), root);
        Checker checker = new Checker(
                ReportWriter.open(report.folder(), new FileGuard()),
                new ImageComparator(Flip.DEFAULT_PIXELS_PER_DEGREE, false),
                root,
                new Checker.Suite(Shard.of(ids, 1, 1, false), List.of(read), List.of()));
        ids.forEach(id -> checker.check(
                new GoldenFrame(id, 0, Criteria.DEFAULT, script, baselines),
                new CapturedFrame(new FrameWindow(frame, List.of()), MADE, "llvmpipe", List.of())));
        Orphans.in(baselines, List.of(new Orphans.DeclaredGoldens(script, ids)), true)
                .forEach(orphan -> checker.addOrphan(orphan, script));
        return new ReviewBuilder(report, List.of()).of(checker.finish(), List.of());
    }

    private List<Approver.Outcome> approve(boolean forFamily, Optional<String> command) {
        Optional<String> hash = command.map(text -> text.replaceFirst(".* --reviewed ", ""));
        return new Approver(report, root)
                .approve(new Approver.ApprovalRequest(List.of(), Optional.empty(), forFamily, true, hash)).stream()
                        .map(Approver.Approval::outcome)
                        .toList();
    }

    private List<Approver.Outcome> approveAndPrune() {
        return approve(false, Optional.empty());
    }

    private void approved(Path script, String... shots) {
        check(script, GREY, shots);
        approveAndPrune();
    }

    private static Path foreignPng(Path file) throws IOException {
        Files.createDirectories(file.getParent());
        ImageIO.write(new BufferedImage(32, 18, BufferedImage.TYPE_INT_RGB), "png", file.toFile());
        return file;
    }

    @Test
    void aScriptOfTheSameNameNeitherPrunesNorReplacesNorHidesABaseline() {
        approved(x, "a");
        assertThat(check(y, RED, "b").entries()).map(ReviewEntry::verdict).containsExactly(Verdict.MISSING);
        approveAndPrune();

        ReviewEntry clash = check(y, RED, "a", "b").entries().get(0);

        assertThat(clash.approve()).isEmpty();
        assertThat(clash.notes()).anyMatch(note -> note.contains("x/film.groovy"));
        assertThatThrownBy(this::approveAndPrune).hasMessageContaining("x/film.groovy");
        assertThatThrownBy(() -> approve(true, Optional.empty())).hasMessageContaining("x/film.groovy");
        assertThat(baseline("a").hasPixels(GREY)).isTrue();
    }

    @Test
    void twoLinksToOneFolderDoNotMakeTwoScriptsOne() throws IOException {
        Path shared = baselines;
        baselines = Files.createSymbolicLink(x.resolveSibling("baselines"), shared);
        approved(x, "a");
        baselines = Files.createSymbolicLink(y.resolveSibling("baselines"), shared);
        approved(y, "b");
        assertThat(baseline("a").picture()).exists();
    }

    @Test
    void aScriptThatMovedKeepsItsBaselines() throws IOException {
        approved(x, "a");
        Path moved = Files.move(x, root.resolve("film.groovy"));
        approved(moved, "a");
        approved(y, "b");
        assertThat(baseline("a").script()).contains(moved.toRealPath());
    }

    @Test
    void anOrphanIsKeptIfItsScriptHasChangedSinceTheCheck() throws IOException {
        approved(x, "a", "b");
        check(x, GREY, "a");
        Files.writeString(x, "the shot is back");
        assertThat(approveAndPrune()).containsExactly(Approver.Outcome.UNCHANGED, Approver.Outcome.KEPT);
        Files.writeString(x, "x");
        assertThat(approveAndPrune()).containsExactly(Approver.Outcome.UNCHANGED, Approver.Outcome.PRUNED);
        assertThat(baseline("b").picture()).doesNotExist();
    }

    @Test
    void aLinkToADeclaredShotsFolderIsNoOrphan() throws IOException {
        approved(x, "a");
        Files.createSymbolicLink(baselines.resolve("film/alias"), baselines.resolve("film/a"));
        approved(x, "a");
        assertThat(baseline("a").picture()).exists();
    }

    @Test
    void aScriptsInputIsNeitherPrunedNorReplaced() {
        approved(x, "a", "logo");
        assets.add(baseline("logo").picture());
        assertThat(check(x, GREY, "a").passes()).isTrue();
        check(x, RED, "a", "logo");
        assertThatThrownBy(this::approveAndPrune).hasMessageContaining("is read by a script");
        assertThat(List.of(baseline("a"), baseline("logo"))).allMatch(each -> each.hasPixels(GREY));
    }

    @Test
    void anImageWithoutARecordIsNotPruned() throws IOException {
        Path sketch = foreignPng(baseline("sketch").picture());
        assertThat(check(x, GREY, "a").entries().get(1).approve()).isEmpty();
        assertThat(approveAndPrune()).containsExactly(Approver.Outcome.WRITTEN, Approver.Outcome.KEPT);
        assertThat(sketch).exists();
    }

    @Test
    void anImageWithoutARecordIsReplacedOnlyIfItWasReviewedAsTheBaseline() throws IOException {
        check(x, GREY, "a");
        foreignPng(baseline("a").picture());
        assertThatThrownBy(this::approveAndPrune).hasMessageContaining("not a baseline that Spindrift wrote");
        check(x, GREY, "a");
        assertThat(approveAndPrune()).containsExactly(Approver.Outcome.WRITTEN);
    }

    @Test
    void neitherTheTargetOfALinkNorAnotherJsonFileIsReplaced() throws IOException {
        approved(x, "a");
        Path picture = baseline("a").picture();
        Files.delete(picture);
        Files.createSymbolicLink(picture, foreignPng(root.resolve("photo.png")));
        check(x, RED, "a");
        assertThatThrownBy(this::approveAndPrune).hasMessageContaining("not a baseline that Spindrift wrote");

        Files.delete(picture);
        Files.writeString(baseline("a").record(), "{\"notes\": 1}");
        check(x, RED, "a");
        assertThatThrownBy(this::approveAndPrune).hasMessageContaining("not a baseline's record");
    }

    @Test
    void aCommandFromAnotherReportApprovesNothing() {
        Review downloaded = check(x, RED, "a", "b");
        check(x, GREY, "a", "b");
        for (Optional<String> command :
                List.of(downloaded.approveAll(), downloaded.entries().get(1).approve())) {
            assertThatThrownBy(() -> approve(false, command)).hasMessageContaining("pixels that were reviewed");
        }
        assertThat(baselines).isEmptyDirectory();

        check(x, RED, "a", "b");
        approve(false, downloaded.entries().get(1).approve());

        assertThat(baseline("a").picture()).doesNotExist();
        assertThat(baseline("b").hasPixels(RED)).isTrue();
        assertThat(approve(false, downloaded.approveAll()))
                .containsExactly(Approver.Outcome.WRITTEN, Approver.Outcome.UNCHANGED);
    }
}
