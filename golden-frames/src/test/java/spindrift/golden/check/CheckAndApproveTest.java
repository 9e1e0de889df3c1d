package spindrift.golden.check;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.criteria.Criteria;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileGuard;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Pixel;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.golden.SyntheticFrames;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.compare.ImageComparator;
import spindrift.golden.compare.Verdict;
import spindrift.golden.flip.Flip;
import spindrift.golden.metric.FrameWindow;
import spindrift.golden.review.ReportWriter;

class CheckAndApproveTest {
    private static final Frame GREY = SyntheticFrames.flat(32, 18, 0x808080);
    private static final Frame RED = SyntheticFrames.flat(32, 18, 0xff0000);
    private static final RenderSettings SETTINGS = RenderSettings.of(GREY.size(), Quality.STANDARD);
    private static final Provenance OLD = new Provenance("llvmpipe", "Mesa 22.3", "b1", "32x18", "s1");

    @TempDir
    Path root;

    private Path checkout;
    private Path baselines;
    private ReportFolder report;

    @BeforeEach
    void makeCheckout() throws IOException {
        checkout = Files.createDirectories(root.resolve("ci"));
        Files.createFile(checkout.resolve("film.groovy"));
        baselines = checkout.resolve("baselines");
        report = new ReportFolder(root.resolve("report"));
    }

    private static GoldenId id(String name) {
        return GoldenId.of(name, SETTINGS, Map.of());
    }

    private List<CheckResult> check(Frame frame, Provenance provenance, String... names) {
        Checker checker = new Checker(
                ReportWriter.open(report.folder(), new FileGuard()),
                new ImageComparator(Flip.DEFAULT_PIXELS_PER_DEGREE, false),
                checkout,
                new Checker.Suite(Shard.of(List.of(), 1, 1, false), List.of(), List.of()));
        for (String name : names) {
            checker.check(
                    new GoldenFrame(id(name), 0, Criteria.DEFAULT, checkout.resolve("film.groovy"), baselines),
                    new CapturedFrame(new FrameWindow(frame, List.of()), provenance, provenance.device(), List.of()));
        }
        return checker.finish().results();
    }

    private Path picture(GoldenId id) {
        return new Baseline(baselines, id, "").picture();
    }

    private static Approver.ApprovalRequest request(boolean forFamily, String... prefixes) {
        return new Approver.ApprovalRequest(List.of(prefixes), Optional.empty(), forFamily, false, Optional.empty());
    }

    private CheckResult check(Frame frame) {
        return check(frame, OLD, "film/a/first").get(0);
    }

    private List<Approver.Approval> approve(String... prefixes) {
        return new Approver(report, checkout).approve(request(false, prefixes));
    }

    @Test
    void checkingTwiceWithNoBaselineFailsTwiceAndWritesNone() {
        assertThat(check(GREY).verdict()).isEqualTo(Verdict.MISSING);
        assertThat(check(GREY).verdict()).isEqualTo(Verdict.MISSING);
        assertThat(baselines).doesNotExist();
    }

    @Test
    void aChangeFailsUntilItIsApproved() {
        check(GREY);
        approve();
        CheckResult changed = check(RED);
        assertThat(changed.verdict()).isEqualTo(Verdict.CHANGED);
        assertThat(PngReader.read(picture(changed.id())).rgb()).isEqualTo(GREY.rgb());
        assertThat(PngReader.read(report.expected(changed.baseline())).rgb()).isEqualTo(GREY.rgb());
        Path heatMap = report.imagesOf(changed).heatMap().orElseThrow();
        assertThat(heatMap).exists();
        assertThat(approve()).singleElement().matches(approval -> approval.outcome() == Approver.Outcome.WRITTEN);
        assertThat(check(RED).verdict()).isEqualTo(Verdict.IDENTICAL);
        assertThat(heatMap).doesNotExist();
        assertThat(approve()).singleElement().matches(approval -> approval.outcome() == Approver.Outcome.UNCHANGED);
    }

    @Test
    void theReportNamesBothDrivers() {
        check(GREY);
        approve();
        CheckResult result = check(RED, new Provenance("llvmpipe", "Mesa 26.2", "b1", "32x18", "s1"), "film/a/first")
                .get(0);
        assertThat(result.changes()).singleElement().asString().contains("Mesa 22.3", "Mesa 26.2");
        assertThat(report.folder().resolve("golden-report.json")).content().contains("Mesa 22.3", "Mesa 26.2");
    }

    @Test
    void theReportTellsAChangeOfScriptFromOneOfBuild() {
        check(GREY);
        approve();
        assertThat(check(RED, new Provenance("llvmpipe", "Mesa 22.3", "b1", "32x18", "s2"), "film/a/first")
                        .get(0)
                        .changes())
                .singleElement()
                .asString()
                .startsWith("The script changed");
        assertThat(check(RED, new Provenance("llvmpipe", "Mesa 22.3", "b2", "32x18", "s1"), "film/a/first")
                        .get(0)
                        .changes())
                .containsExactly("The build changed, from b1 to b2.");
    }

    @Test
    void aFamilyFallsBackToTheSharedBaselineUntilItHasItsOwn() {
        Provenance nvidia = new Provenance("nvidia", "580", "b1", "32x18", "s1");
        check(GREY);
        approve();
        assertThat(check(GREY, nvidia, "film/a/first").get(0).verdict()).isEqualTo(Verdict.IDENTICAL);
        check(RED, nvidia, "film/a/first");

        new Approver(report, checkout).approve(request(true));

        assertThat(check(RED, nvidia, "film/a/first").get(0).verdict()).isEqualTo(Verdict.IDENTICAL);
        assertThat(check(GREY).verdict()).isEqualTo(Verdict.IDENTICAL);
        check(SyntheticFrames.flat(32, 18, 0), nvidia, "film/a/first");
        assertThat(approve())
                .singleElement()
                .matches(approval -> approval.baseline().endsWith("first.32x18-standard@nvidia.png"));
    }

    @Test
    void otherSizesParametersAndExistingScriptsAreNotOrphans() throws IOException {
        check(GREY, OLD, "film/a/first", "film/a/old", "other/a/first");
        approve();
        GoldenId larger =
                GoldenId.of("film/a/first", RenderSettings.of(new FrameSize(64, 36), Quality.FINAL), Map.of());
        PngWriter.write(picture(larger), GREY);
        PngWriter.write(picture(GoldenId.of("film/night/first", SETTINGS, Map.of("night", "true"))), GREY);
        PngWriter.write(baselines.resolve("film/a/sketch.png"), GREY);
        List<Orphans.DeclaredGoldens> declared =
                List.of(new Orphans.DeclaredGoldens(checkout.resolve("film.groovy"), List.of(id("film/a/first"))));

        assertThat(Orphans.in(baselines, declared, true))
                .map(orphan -> orphan.id().name())
                .containsExactly("film/a/old");
        Files.delete(checkout.resolve("film.groovy"));
        assertThat(Orphans.in(baselines, declared, true)).hasSize(2);
        assertThat(Orphans.in(baselines, declared, false)).hasSize(1);
    }

    @Test
    void aNanFailsWithItsPositionThoughTheBytesMatchAndCannotBeApproved() {
        check(GREY);
        approve();
        CheckResult result = check(new Frame(GREY.size(), GREY.rgb(), new Pixel(7, 11)));
        assertThat(result.verdict()).isEqualTo(Verdict.NON_FINITE);
        assertThat(result.message()).contains("x 7, y 11");
        assertThatThrownBy(this::approve).hasMessageContaining("NaN");
    }

    @Test
    void aDamagedBaselineFailsAndApprovingRepairsIt() throws IOException {
        Path picture = picture(check(GREY).id());
        approve();
        Files.write(picture, Arrays.copyOf(Files.readAllBytes(picture), 60));
        assertThat(check(GREY).verdict()).isEqualTo(Verdict.UNREADABLE);
        approve();
        Files.writeString(id("film/a/first").file(baselines, ".json"), "<<<<<<< HEAD");
        assertThat(check(RED).changes()).singleElement().asString().contains(".json file is missing or damaged");
        assertThat(check(GREY).verdict()).isEqualTo(Verdict.IDENTICAL);
    }

    @Test
    void aPrefixPrefersWholePartsOfNames() {
        check(GREY, OLD, "film/cove/a", "film/cove/b", "film/cove-night/a");
        assertThat(approve("film/cove"))
                .extracting(Approver.Approval::name)
                .containsExactly("film/cove/a", "film/cove/b");
        assertThat(approve("film/cove-n")).extracting(Approver.Approval::name).containsExactly("film/cove-night/a");
        assertThatThrownBy(() -> approve("film/bay")).hasMessageContainingAll("film/bay", "film/cove/a");
    }

    @Test
    void aReportFromAnotherMachineApprovesIntoThisCheckout() throws IOException {
        check(GREY);
        Path here = Files.move(checkout, root.resolve("here"));
        ReportFolder downloaded = new ReportFolder(Files.move(report.folder(), root.resolve("downloads")));
        assertThatThrownBy(() -> new Approver(downloaded, root).approve(request(false)))
                .hasMessageContaining("--baselines");
        new Approver(downloaded, here).approve(request(false));
        assertThat(here.resolve("baselines/film/a/first.32x18-standard.png")).exists();
        assertThat(checkout).doesNotExist();
    }

    @Test
    void oneAlteredPictureStopsTheWholeApproval() {
        check(GREY, OLD, "film/a/first", "film/b/first");
        PngWriter.write(report.actual(id("film/b/first")), RED);
        assertThatThrownBy(this::approve).hasMessageContaining("not the picture that was checked");
        assertThat(baselines).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource({
        "film/a/first, ../a/first, not a golden frame's name",
        "'\"formatVersion\" : 2', '\"formatVersion\" : 3', format version 3",
        "'\"pixels\"', '\"other\"', damaged",
        "'\"results\"', 'results', damaged"
    })
    void aReportThatCannotBeTrustedIsRefused(String from, String to, String hint) throws IOException {
        check(GREY);
        Path index = report.folder().resolve("golden-report.json");
        Files.writeString(index, Files.readString(index).replace(from, to));
        assertThatThrownBy(this::approve).isInstanceOf(BadInputException.class).hasMessageContaining(hint);
    }

    @Test
    void sizeQualitySamplesAndParametersEachGetTheirOwnBaseline() {
        String name = "film/a/first";
        assertThat(Stream.of(
                                id(name),
                                GoldenId.of(name, RenderSettings.of(new FrameSize(64, 36), Quality.STANDARD), Map.of()),
                                GoldenId.of(name, RenderSettings.of(GREY.size(), Quality.DRAFT), Map.of()),
                                GoldenId.of(name, new RenderSettings(GREY.size(), Quality.STANDARD, 4), Map.of()),
                                GoldenId.of(name, SETTINGS, Map.of("wind", "12.5")),
                                GoldenId.of(name, SETTINGS, Map.of("a", "1", "b", "2")),
                                GoldenId.of(name, SETTINGS, Map.of("a", "1-b=2")),
                                GoldenId.of(name, SETTINGS, Map.of("a", "../é")),
                                GoldenId.of(name, SETTINGS, Map.of("a", "x".repeat(300))))
                        .map(this::picture))
                .doesNotHaveDuplicates()
                .allMatch(file -> file.getParent().endsWith("baselines/film/a"))
                .anyMatch(file -> file.endsWith("first.32x18-standard-wind=12.5.png"));
    }
}
