package spindrift.cli.farm;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.Json;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.store.JobFolder;
import spindrift.farm.store.JobId;

/** Cancels farm jobs. */
@Command(
        name = "cancel",
        description = "Stop a job. Its finished pieces stay, for the next submit.",
        footer = "  spindrift farm cancel 3f9a0c1be27d4456")
final class CancelCommand extends TerminalCommand {
    @Mixin
    JobIdOptions options = new JobIdOptions();

    @Override
    public Integer call() {
        FarmOptions flags = options.farm();
        List<String> lines = new ArrayList<>();
        ArrayNode rows = Json.object().arrayNode();
        try (TemporalServer server = flags.connect()) {
            FarmClient farm = new FarmClient(server);
            for (JobId job : options.jobs) {
                boolean stopped = farm.cancel(job);
                flags.folderOf(job).ifPresent(JobFolder::markEnded);
                JobStatus status = farm.status(job).orElseThrow(() -> StatusJson.unknown(farm, job));
                String ended = job + " had ended already: it is " + StatusJson.stateOf(status) + ".";
                lines.add(stopped ? "Cancelled " + job + "." : ended);
                StatusJson.put(rows.addObject(), status).put("cancelled", stopped);
            }
        }
        return succeed(lines, keys -> keys.set("jobs", rows));
    }
}
