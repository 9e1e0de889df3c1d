package spindrift.cli.farm;

import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.terminal.Terminal;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.TemporalServer;

/** Waits for jobs, and fetches them. */
@Command(
        name = "wait",
        description = "Wait for a job, and copy its results to its outputs.",
        footer = "  spindrift farm wait 3f9a0c1be27d4456")
final class WaitCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            description = "In place of those that it was submitted with.")
    List<OutputPattern> outputs = new ArrayList<>();

    @Mixin
    JobIdOptions options = new JobIdOptions();

    WaitCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<JobCollector.Awaited> jobs = options.awaited(outputs);
        try (TemporalServer server = options.farm().connect()) {
            return terminal.result(new JobCollector(terminal, new FarmClient(server)).awaitAndFetch(jobs));
        }
    }
}
