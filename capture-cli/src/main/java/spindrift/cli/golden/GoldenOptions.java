package spindrift.cli.golden;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spindrift.golden.check.Checker;
import spindrift.golden.check.Report;
import spindrift.golden.check.ReportFolder;
import spindrift.golden.check.Reviews;
import spindrift.golden.check.Share;
import spindrift.golden.compare.Judge;
import spindrift.golden.flip.Flip;

/** The two folders of a golden check. */
public final class GoldenOptions {
    private static final Path DEFAULT_REPORT = Path.of("spindrift-report");

    @Option(names = "--baselines", paramLabel = "DIR", description = "Default: baselines, beside the script.")
    @Nullable
    Path baselines;

    @Option(names = "--report", paramLabel = "DIR", description = "Default: spindrift-report.")
    @Nullable
    Path report;

    public boolean given() {
        return baselines != null || report != null;
    }

    Path baselinesOf(Path script) {
        return baselines == null ? script.resolveSibling("baselines") : baselines;
    }

    ReportFolder reportFolder() {
        return new ReportFolder(report == null ? DEFAULT_REPORT : report);
    }

    public Checker checker(boolean exact, Share share) {
        return new Checker(reportFolder(), new Judge(Flip.DEFAULT_PIXELS_PER_DEGREE, exact), Path.of(""), share);
    }

    /** Writes the report's page and summaries. */
    public CheckOutcome publish(Report results, boolean merged) {
        String command = "spindrift approve"
                + (baselines == null ? "" : " --baselines " + Reviews.quoted(baselines.toString()))
                + (report == null ? "" : " --report " + Reviews.quoted(report.toString()));
        return new CheckOutcome(
                results,
                new Reviews(reportFolder(), command).publish(results, merged),
                reportFolder().folder());
    }
}
