package spindrift.cli.farm;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import spindrift.core.error.BadInputException;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.store.JobId;
import spindrift.farm.workflow.Heartbeat;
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
        String frames = status.framesDone() + "/" + request.frames() + " frames";
        String priority = "priority " + request.scheduling().priority();
        String state = String.format("%-9s", stateOf(status));
        return String.join("  ", request.job().text(), state, frames, priority, request.script());
    }

    static ObjectNode put(ObjectNode keys, JobStatus status) {
        JobRequest request = status.request();
        Optional<NodeInfo> pinned = status.pinnedNode();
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
        for (Heartbeat heartbeat : status.heartbeats()) {
            busy.addObject().put("node", heartbeat.node()).put("doing", heartbeat.step());
        }
        return keys;
    }
}
