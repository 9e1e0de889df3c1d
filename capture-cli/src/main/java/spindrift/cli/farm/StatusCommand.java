package spindrift.cli.farm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.TerminalCommand;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.store.JobId;

/** Shows a job's status. */
@Command(
        name = "status",
        description = "Say how far a job has got, who has it, and what holds it up.",
        footer = "  spindrift farm status 3f9a0c1be27d4456")
final class StatusCommand extends TerminalCommand {
    @Parameters(paramLabel = "JOB", description = "An id from 'farm submit' or 'farm list'.")
    String id = "";

    @Mixin
    FarmOptions options = new FarmOptions();

    @Override
    public Integer call() {
        JobId job = new JobId(id);
        options.loadFlags(job);
        try (TemporalServer server = options.connect()) {
            FarmClient farm = new FarmClient(server);
            JobStatus status = farm.status(job).orElseThrow(() -> StatusJson.unknown(farm, job));
            Optional<String> noWorker = farm.noWorkerReason(status);
            List<String> lines = new ArrayList<>(List.of(StatusJson.line(status)));
            status.pinnedNode().ifPresent(node -> lines.add("  on " + node.device() + ", build " + node.shortBuild()));
            status.heartbeats().forEach(heartbeat -> lines.add("  " + heartbeat.node() + " is at " + heartbeat.step()));
            status.failure().ifPresent(failure -> lines.add("  " + failure));
            noWorker.ifPresent(why -> lines.add("  " + why));
            return succeed(lines, keys -> StatusJson.put(keys, status).put("unserved", noWorker.orElse(null)));
        }
    }
}
