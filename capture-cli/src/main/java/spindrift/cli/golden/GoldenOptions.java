package spindrift.cli.golden;

import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileGuard;
import spindrift.golden.check.ReportFolder;
import spindrift.golden.review.ReportWriter;

/** The flags that name a check's baseline folder and report folder. */
public final class GoldenOptions {
    static final String BASELINES = "baselines";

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
        return baselines == null ? script.resolveSibling(BASELINES) : baselines;
    }

    ReportFolder reportFolder() {
        return new ReportFolder(report == null ? DEFAULT_REPORT : report);
    }

    /**
     * Starts a run, whose report fails from now until the run publishes its results.
     *
     * @param scripts the scripts and folders of scripts that the command was given
     */
    public CheckRun start(List<Path> scripts, FileGuard files) {
        Path folder = reportFolder().folder();
        scripts.forEach(files::reads);
        try {
            Optional.ofNullable(baselines).ifPresent(this::requireReportApart);
            scripts.forEach(path ->
                    requireReportApart(baselinesOf(Files.isDirectory(path) ? path.resolve("any.groovy") : path)));
        } catch (BadInputException refusal) {
            ReportWriter.invalidate(folder, files, refusal);
            throw refusal;
        }
        ReportWriter output = ReportWriter.open(folder, files);
        reportFolder().markUnstarted();
        return new CheckRun(this, files, output);
    }

    void requireReportApart(Path baselineFolder) {
        if (FileGuard.realPath(baselineFolder)
                .equals(FileGuard.realPath(reportFolder().folder()))) {
            throw new BadInputException("The report would go among the baselines in " + baselineFolder
                    + ". Name another folder with --report.");
        }
    }

    /** Returns the flags with which {@code approve} finds these two folders. */
    List<String> approveFlags() {
        return Stream.concat(flag("--baselines", baselines), flag("--report", report))
                .toList();
    }

    private static Stream<String> flag(String name, @Nullable Path folder) {
        return Stream.ofNullable(folder)
                .map(Path::toString)
                .flatMap(path -> Stream.of(name, path.startsWith("-") ? "./" + path : path));
    }
}
