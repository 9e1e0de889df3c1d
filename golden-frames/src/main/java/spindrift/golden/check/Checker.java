package spindrift.golden.check;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.encoder.image.PngReader;
import spindrift.encoder.image.PngWriter;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.Pixel;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.compare.Comparison;
import spindrift.golden.compare.Judge;
import spindrift.golden.compare.Verdict;

/** One run of checks. The report is whole after every frame, so a run that stops early can still be approved from. */
public final class Checker {
    private final ReportFolder report;
    private final Judge judge;
    private final Path workingDirectory;
    private final List<CheckResult> results = new ArrayList<>();

    /** Replaces the report that is in the folder. */
    public Checker(ReportFolder report, Judge judge, Path workingDirectory) {
        this.report = report;
        this.judge = judge;
        this.workingDirectory = workingDirectory.toAbsolutePath().normalize();
        report.reset(this.workingDirectory);
    }

    public synchronized CheckResult check(GoldenFrame golden, Frame actual) {
        GoldenId id = golden.id();
        PngWriter.write(report.actual(id), actual);
        Comparison comparison = compare(golden, actual);
        comparison.errors().ifPresent(errors -> PngWriter.write(report.heatMap(id), errors.heatMap()));
        CheckResult result = new CheckResult(
                id,
                comparison.verdict(),
                comparison.message(),
                comparison.score().orElse(null),
                portable(golden.script()),
                portable(golden.baselines().folder()),
                CheckResult.hash(actual),
                golden.provenance(),
                golden.baselines().provenance(id).orElse(null));
        results.add(result);
        report.write(workingDirectory, results);
        return result;
    }

    public synchronized List<CheckResult> results() {
        return List.copyOf(results);
    }

    private Comparison compare(GoldenFrame golden, Frame actual) {
        Optional<Pixel> broken = actual.firstNonFinite();
        if (broken.isPresent()) {
            return Comparison.unscored(
                    Verdict.NON_FINITE,
                    "The pixel at x " + broken.get().x() + ", y " + broken.get().y()
                            + " was NaN or infinite before conversion to 8 bits. This is a fault of the renderer or its driver.");
        }
        Path baseline = golden.baselines().picture(golden.id());
        if (!Files.exists(baseline)) {
            return Comparison.unscored(
                    Verdict.MISSING, "There is no baseline for " + golden.id().variant() + " yet.");
        }
        Frame expected;
        try {
            expected = PngReader.read(baseline);
        } catch (BadInputException e) {
            return Comparison.unscored(Verdict.UNREADABLE, String.valueOf(e.getMessage()));
        }
        Comparison comparison = judge.compare(expected, actual);
        if (comparison.verdict() != Verdict.IDENTICAL) {
            PngWriter.write(report.expected(golden.id()), expected);
        }
        return comparison;
    }

    private String portable(Path path) {
        Path absolute = path.toAbsolutePath().normalize();
        return (absolute.startsWith(workingDirectory) ? workingDirectory.relativize(absolute) : absolute).toString();
    }
}
