package spindrift.cli.farm;

import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.JobSummary;
import spindrift.encoder.output.OutputPattern;

/** Copies finished jobs out of the store. */
@Command(
        name = "fetch",
        description = "Copy a finished job's results to its outputs. It needs no server.",
        footer = "  spindrift farm fetch 3f9a0c1be27d4456 --store /mnt/farm -o film.mp4")
class FetchCommand extends TerminalCommand {
    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "In place of those that it was submitted with.")
    List<OutputPattern> outputs = new ArrayList<>();

    @Mixin
    JobIdOptions options = new JobIdOptions();

    @Override
    public Integer call() {
        return terminal.result(options.awaited(outputs).stream()
                .map(job -> JobCollector.fetch(terminal, job))
                .reduce(JobSummary.NONE, JobSummary::plus));
    }
}
