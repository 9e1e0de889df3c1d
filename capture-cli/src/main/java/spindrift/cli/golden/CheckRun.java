package spindrift.cli.golden;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spindrift.core.file.FileGuard;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.check.CheckedScript;
import spindrift.golden.check.Checker;
import spindrift.golden.check.ReportIndex;
import spindrift.golden.check.ReviewBuilder;
import spindrift.golden.check.Shard;
import spindrift.golden.compare.ImageComparator;
import spindrift.golden.flip.Flip;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.review.Review;

/** One run of {@code check}, {@code merge} or {@code render --check}. Its report fails until it is published. */
public final class CheckRun {
    private static final Path HERE = Path.of("");

    private final GoldenOptions options;
    private final FileGuard files;
    private final ReportWriter output;
    private final ReviewBuilder reviews;
    private @Nullable Checker checker;

    CheckRun(GoldenOptions options, FileGuard files, ReportWriter output) {
        this.options = options;
        this.files = files;
        this.output = output;
        reviews = new ReviewBuilder(options.reportFolder(), options.approveFlags());
    }

    /** Runs the command's work. If that throws, the report has the reason and the results so far. */
    public int run(Supplier<Integer> work) {
        return ReportWriter.run(
                work,
                fault -> output.publish(
                        checker == null
                                ? ReportWriter.failure(fault)
                                : reviews.of(checker.partialIndex(), List.of(ReportWriter.sentenceOf(fault)))));
    }

    public ReportWriter output() {
        return output;
    }

    /** Begins the check of a render, whose script has been loaded. */
    public Checker begin(ScriptGoldens goldens) {
        CheckedScript script = CheckedScript.of(goldens.script(), files.inputs(), HERE);
        return begin(
                List.of(goldens),
                new Checker.Suite(Shard.of(goldens.ids(), 1, 1, true), List.of(script), List.of()),
                false);
    }

    /** Declares the files that checking some frames reads and writes, and clears the old report's images. */
    Checker begin(List<ScriptGoldens> work, Checker.Suite suite, boolean exact) {
        for (ScriptGoldens goldens : work) {
            options.requireReportApart(options.baselinesOf(goldens.script()));
        }
        work.stream()
                .map(goldens -> options.baselinesOf(goldens.script()))
                .distinct()
                .flatMap(folder -> Baseline.allIn(folder).stream())
                .forEach(baseline ->
                        List.of(baseline.picture(), baseline.record()).forEach(files::reads));
        output.clear(work.stream()
                .flatMap(goldens -> goldens.goldens().stream())
                .map(marked -> new Baseline(
                        marked.golden().baselines(), marked.golden().id(), ""))
                .flatMap(baseline -> options.reportFolder().filesOf(baseline).stream())
                .toList());
        checker = new Checker(output, new ImageComparator(Flip.DEFAULT_PIXELS_PER_DEGREE, exact), HERE, suite);
        return checker;
    }

    /** Writes the report's page and summaries. */
    public CheckOutcome publish(ReportIndex results, boolean merged) {
        Review review = reviews.of(results, results.faults(merged));
        output.publish(review);
        return new CheckOutcome(results, review, output.folder());
    }
}
