package spindrift.cli.farm;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.terminal.JobSummary;
import spindrift.cli.terminal.Terminal;
import spindrift.encoder.output.OutputPattern;

/** Copies finished jobs out of the store. */
@Command(
        name = "fetch",
        description = "Copy a finished job's results to its outputs. It needs no server.",
        footer = "  spindrift farm fetch 3f9a0c1be27d4456 --store /mnt/farm -o film.mp4")
final class FetchCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "In place of those that it was submitted with.")
    List<OutputPattern> outputs = new ArrayList<>();

    @Mixin
    JobIdOptions options = new JobIdOptions();

    FetchCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        return terminal.result(options.awaited(outputs).stream()
                .map(job -> JobCollector.fetch(terminal, job))
                .reduce(JobSummary.NONE, JobSummary::plus));
    }
}
