package spindrift.golden.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.encoder.file.PartialFile;
import spindrift.encoder.image.Picture;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.criteria.Criteria;
import spindrift.engine.digest.Sha256;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.Judge;
import spindrift.golden.compare.Verdict;
import spindrift.golden.review.Review;
import spindrift.golden.review.ReviewFolder;
import spindrift.golden.ruler.Reading;

/**
 * Compares frames with baselines and records the results. The report's index is saved after every frame, so a run that
 * stops early can still be approved from.
 */
public final class Checker {
    /**
     * The scope of a run.
     *
     * @param scripts all scripts of the suite, including those of other shards
     */
    public record Suite(Share share, List<CheckedScript> scripts, List<Review.Skipped> skipped) {}

    private final ReviewFolder output;
    private final ReportFolder report;
    private final Judge judge;
    private final Path workingDirectory;
    private final Suite suite;
    private final BaselineOwnership ownership;
    private final List<CheckResult> results = new ArrayList<>();

    public Checker(ReviewFolder output, Judge judge, Path workingDirectory, Suite suite) {
        this.output = output;
        this.judge = judge;
        this.workingDirectory = workingDirectory.toAbsolutePath().normalize();
        this.suite = suite;
        report = new ReportFolder(output.folder());
        ownership =
                new BaselineOwnership(suite.scripts.stream().flatMap(script -> script.inputsFrom(workingDirectory)));
        output.clear(List.of());
        report.write(soFar());
    }

    /** Returns the results of a run that has not finished. */
    public synchronized Report soFar() {
        return indexOf(suite.share);
    }

    private Report indexOf(Share standing) {
        return new Report(
                Report.FORMAT_VERSION,
                workingDirectory.toString(),
                List.of(standing),
                results,
                suite.scripts,
                suite.skipped);
    }

    public synchronized CheckResult check(GoldenFrame golden, Take take) {
        Frame actual = take.footage().frame();
        Baseline baseline = Baseline.of(golden.baselines(), golden.id(), take.family());
        output.writeImage(report.actual(golden.id()), to -> PngWriter.write(to, actual));
        Comparison comparison = nonFinite(actual)
                .or(() -> unrepeated(baseline, take))
                .orElseGet(() -> compare(baseline, actual, golden.criteria()));
        comparison
                .errors()
                .ifPresent(errors ->
                        output.writeImage(report.heatMap(golden.id()), to -> PngWriter.write(to, errors.heatMap())));
        List<Reading> readings = golden.criteria().expectations().stream()
                .map(range -> Reading.of(range, take.footage()))
                .toList();
        boolean onlyRulersFail =
                comparison.verdict().passes() && !readings.stream().allMatch(Reading::passes);
        Optional<String> obstacle = comparison.verdict().passes()
                ? Optional.empty()
                : ownership.againstWriting(
                        baseline, BaselineOwnership.sameAs(golden.script()), actual, report.expected(baseline));
        return add(new CheckResult(
                golden.id(),
                onlyRulersFail ? Verdict.OUT_OF_RANGE : comparison.verdict(),
                (onlyRulersFail ? "A ruler is outside the script's range. " : "") + comparison.message(),
                comparison.score().orElse(null),
                portable(golden.script()),
                portable(golden.baselines()),
                baseline.family(),
                new CheckResult.Rendering(
                        Sha256.of(actual.rgb()),
                        take.provenance(),
                        take.family(),
                        readings,
                        golden.criteria().masks()),
                baseline.provenance().orElse(null),
                obstacle.orElse(null)));
    }

    /** Adds an orphaned baseline, unless a script reads it. {@code script} has its name, or is any that was checked. */
    public synchronized void orphan(Baseline baseline, Path script) {
        if (ownership.isInput(baseline)) {
            return;
        }
        if (Files.isRegularFile(baseline.picture())) {
            showAsExpected(baseline.picture(), baseline);
        }
        add(new CheckResult(
                baseline.id(),
                Verdict.ORPHANED,
                "No shot claims this baseline.",
                null,
                portable(script),
                portable(baseline.folder()),
                baseline.family(),
                null,
                baseline.provenance().orElse(null),
                ownership
                        .againstPruning(baseline, BaselineOwnership.sameAs(script), report.expected(baseline))
                        .orElse(null)));
    }

    private CheckResult add(CheckResult result) {
        results.add(result);
        report.write(soFar());
        return result;
    }

    public synchronized Report finish() {
        Report whole = indexOf(suite.share.ended());
        report.write(whole);
        return whole;
    }

    private static Optional<Comparison> nonFinite(Frame actual) {
        return actual.firstNonFinite()
                .map(
                        pixel -> Comparison.unscored(
                                Verdict.NON_FINITE,
                                "The pixel at x " + pixel.x() + ", y " + pixel.y()
                                        + " was NaN or infinite before conversion to 8 bits. This is a fault of the renderer or its driver."));
    }

    /** Returns a failure if a repeat differs from the frame. The report shows that repeat as the expected image. */
    private Optional<Comparison> unrepeated(Baseline baseline, Take take) {
        for (Path repeat : take.repeats()) {
            Comparison between =
                    judge.compare(PngReader.read(repeat), take.footage().frame());
            if (between.verdict() != Verdict.IDENTICAL) {
                showAsExpected(repeat, baseline);
                String message =
                        "It differs from itself in another process, whose picture is shown as the expected one. ";
                return Optional.of(new Comparison(
                        Verdict.NONDETERMINISTIC, message + between.message(), between.score(), between.errors()));
            }
        }
        return Optional.empty();
    }

    private Comparison compare(Baseline baseline, Frame actual, Criteria criteria) {
        if (!Files.exists(baseline.picture())) {
            return Comparison.unscored(
                    Verdict.MISSING, "There is no baseline for " + baseline.id().variant() + " yet.");
        }
        Picture expected;
        try {
            expected = PngReader.picture(baseline.picture());
        } catch (BadInputException e) {
            return Comparison.unscored(Verdict.UNREADABLE, String.valueOf(e.getMessage()));
        }
        Comparison comparison = judge.compare(expected, Picture.of(actual), criteria);
        if (comparison.verdict() != Verdict.IDENTICAL) {
            showAsExpected(baseline.picture(), baseline);
        }
        return comparison;
    }

    private void showAsExpected(Path image, Baseline baseline) {
        output.writeImage(report.expected(baseline), to -> PartialFile.copy(image, to));
    }

    private String portable(Path path) {
        return CheckedScript.portable(path, workingDirectory);
    }
}
