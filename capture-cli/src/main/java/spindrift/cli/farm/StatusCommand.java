package spindrift.cli.farm;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.store.JobId;
import spindrift.farm.workflow.JobPin;

/** Shows a job's status. */
@Command(
        name = "status",
        description = "Say how far a job has got, who has it, and what holds it up.",
        footer = "  spindrift farm status 3f9a0c1be27d4456")
final class StatusCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "JOB", description = "An id from 'farm submit' or 'farm list'.")
    String id = "";

    @Mixin
    FarmOptions options = new FarmOptions();

    StatusCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        JobId job = new JobId(id);
        options.loadFlags(job);
        try (TemporalServer server = options.connect()) {
            FarmClient farm = new FarmClient(server);
            JobStatus status = farm.status(job).orElseThrow(() -> StatusJson.unknown(farm, job));
            Optional<String> noWorker = farm.noWorkerReason(status);
            List<String> lines = new ArrayList<>(List.of(StatusJson.line(status)));
            status.progress()
                    .pin()
                    .map(JobPin::node)
                    .ifPresent(node -> lines.add(
                            "  on " + node.device() + ", build " + node.build().substring(0, 12)));
            status.heartbeats().forEach(heartbeat -> lines.add("  " + heartbeat.node() + " is at " + heartbeat.step()));
            status.failure().ifPresent(failure -> lines.add("  " + failure));
            noWorker.ifPresent(why -> lines.add("  " + why));
            terminal.result(lines, keys -> StatusJson.put(keys, status).put("unserved", noWorker.orElse(null)));
        }
        return ExitCode.DONE;
    }
}
