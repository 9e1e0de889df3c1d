package spindrift.cli.farm;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import spindrift.cli.options.TerminalCommand;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.client.TemporalServer;

/** Lists jobs. */
@Command(
        name = "list",
        description = "List the jobs that the server remembers, oldest first.",
        footer = "  spindrift farm list --server temporal:7233")
final class ListCommand extends TerminalCommand {
    @Mixin
    FarmOptions options = new FarmOptions();

    @Override
    public Integer call() {
        try (TemporalServer server = options.connect()) {
            List<JobStatus> jobs = new FarmClient(server).jobs();
            if (jobs.isEmpty()) {
                terminal.log("There are no jobs.");
            }
            return succeed(jobs.stream().map(StatusJson::line).toList(), keys -> {
                ArrayNode rows = keys.putArray("jobs");
                jobs.forEach(job -> StatusJson.put(rows.addObject(), job));
            });
        }
    }
}
