package spindrift.cli.golden;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.cli.terminal.Terminal;
import spindrift.golden.check.ReportFolder;

/** Joins the reports of shards. */
@Command(
        name = "merge",
        description =
                "Join the reports of a check's shards into one. It fails if any frame did, or a shard is missing.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = "  spindrift merge report-1 report-2 report-3")
public final class MergeCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "REPORT", arity = "1..*", description = "The shards' report folders.")
    List<Path> parts = new ArrayList<>();

    @Mixin
    GoldenOptions golden = new GoldenOptions();

    public MergeCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return golden.publish(
                        golden.reportFolder()
                                .merge(parts.stream().map(ReportFolder::new).toList()),
                        true)
                .print(terminal);
    }
}
