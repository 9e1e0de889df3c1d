package spindrift.cli.command;

import java.nio.file.Path;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spindrift.golden.baseline.Baselines;
import spindrift.golden.check.Checker;
import spindrift.golden.check.ReportFolder;
import spindrift.golden.compare.Judge;
import spindrift.golden.flip.Flip;

/** The two folders of a golden check. */
final class GoldenOptions {
    private static final Path DEFAULT_REPORT = Path.of("spindrift-report");
    private static final Pattern SHELL_SAFE = Pattern.compile("[\\w./=+:@-]+");

    @Option(names = "--baselines", paramLabel = "DIR", description = "Default: baselines, beside the script.")
    @Nullable
    Path baselines;

    @Option(names = "--report", paramLabel = "DIR", description = "Default: spindrift-report.")
    @Nullable
    Path report;

    boolean given() {
        return baselines != null || report != null;
    }

    Baselines baselinesOf(Path script) {
        return new Baselines(baselines == null ? script.resolveSibling("baselines") : baselines);
    }

    ReportFolder reportFolder() {
        return new ReportFolder(report == null ? DEFAULT_REPORT : report);
    }

    Checker checker(boolean exact) {
        return new Checker(reportFolder(), new Judge(Flip.DEFAULT_PIXELS_PER_DEGREE, exact), Path.of(""));
    }

    /** Ready to paste into a shell. */
    String approveCommand(String name) {
        return "spindrift approve"
                + (baselines == null ? "" : " --baselines " + quoted(baselines.toString()))
                + (report == null ? "" : " --report " + quoted(report.toString()))
                + (name.startsWith("-") ? " -- " : " ")
                + quoted(name);
    }

    private static String quoted(String word) {
        return SHELL_SAFE.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
