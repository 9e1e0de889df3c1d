package spindrift.cli.farm;

import java.util.List;
import picocli.CommandLine.Command;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.TemporalServer;

/** Waits for jobs, and fetches them. */
@Command(
        name = "wait",
        description = "Wait for a job, and copy its results to its outputs.",
        footer = "  spindrift farm wait 3f9a0c1be27d4456")
final class WaitCommand extends FetchCommand {

    @Override
    public Integer call() {
        List<JobCollector.Awaited> jobs = options.awaited(outputs);
        try (TemporalServer server = options.farm().connect()) {
            return terminal.result(new JobCollector(terminal, new FarmClient(server)).awaitAndFetch(jobs));
        }
    }
}
