package spindrift.cli.golden;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.TerminalCommand;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileGuard;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.run.CheckRun;

/** The {@code merge} command, which joins the reports of a check's shards. */
@Command(
        name = "merge",
        description =
                "Join the reports of a check's shards into one. It fails if any frame did, or a shard is missing.",
        footer = "  spindrift merge report-1 report-2 report-3")
public final class MergeCommand extends TerminalCommand implements ReportingCommand {
    @Parameters(paramLabel = "REPORT", arity = "1..*", description = "The shards' report folders.")
    List<Path> parts = new ArrayList<>();

    @Mixin
    GoldenOptions golden = new GoldenOptions();

    @Override
    public Integer call() {
        CheckRun run = start();
        return run.run(() -> new CheckOutcome(run.merge(parts)).print(terminal));
    }

    @Override
    public Optional<ReportWriter> openReport() {
        return Optional.of(start().output());
    }

    private CheckRun start() {
        Path folder = golden.folders().reportFolder().folder();
        if (parts.stream().map(FileGuard::realPath).anyMatch(FileGuard.realPath(folder)::equals)) {
            throw new BadInputException(folder + " cannot be merged into itself. Name another folder with --report.");
        }
        return CheckRun.start(golden.folders(), List.of(), new FileGuard());
    }
}
