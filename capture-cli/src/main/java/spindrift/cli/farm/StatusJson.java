package spindrift.cli.farm;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import spindrift.core.error.BadInputException;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.store.JobId;
import spindrift.farm.workflow.JobPin;
import spindrift.farm.workflow.JobRequest;
import spindrift.farm.workflow.NodeInfo;

/** Formats a job's status as text and as JSON. */
final class StatusJson {
    private StatusJson() {}

    static BadInputException unknown(FarmClient farm, JobId job) {
        return new BadInputException("The server at " + farm.server().address() + " knows no job " + job
                + ". See 'spindrift farm list'. One that it has forgotten can still be fetched.");
    }

    static String stateOf(JobStatus status) {
        JobStatus.State state = status.state() == JobStatus.State.REFUSED ? JobStatus.State.FAILED : status.state();
        return state.name().toLowerCase(Locale.ROOT);
    }

    static String line(JobStatus status) {
        JobRequest request = status.request();
        return String.format(
                Locale.ROOT,
                "%s  %-9s  %d/%d frames  priority %d  %s",
                request.job(),
                stateOf(status),
                status.framesDone(),
                request.frames(),
                request.scheduling().priority(),
                request.script());
    }

    static ObjectNode put(ObjectNode keys, JobStatus status) {
        JobRequest request = status.request();
        Optional<NodeInfo> pinned = status.progress().pin().map(JobPin::node);
        keys.put("id", request.job().text())
                .put("script", request.script())
                .put("state", stateOf(status))
                .put("frames", request.frames())
                .put("framesDone", status.framesDone())
                .put("priority", request.scheduling().priority())
                .put("device", pinned.map(NodeInfo::device).orElse(null))
                .put("build", pinned.map(NodeInfo::build).orElse(null))
                .put("trouble", status.failure().orElse(null));
        ArrayNode busy = keys.putArray("busy");
        status.heartbeats()
                .forEach(heartbeat ->
                        busy.addObject().put("node", heartbeat.node()).put("doing", heartbeat.step()));
        return keys;
    }
}
