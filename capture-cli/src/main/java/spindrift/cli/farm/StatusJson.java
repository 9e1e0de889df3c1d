package spindrift.cli.farm;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Locale;
import java.util.Optional;
import spindrift.engine.error.BadInputException;
import spindrift.farm.client.Farm;
import spindrift.farm.client.JobStatus;
import spindrift.farm.store.JobId;
import spindrift.farm.workflow.NodeCard;
import spindrift.farm.workflow.Pin;
import spindrift.farm.workflow.Ticket;

/** Formats a job's status as text and as JSON. */
final class StatusJson {
    private StatusJson() {}

    static BadInputException unknown(Farm farm, JobId job) {
        return new BadInputException("The server at " + farm.server().address() + " knows no job " + job
                + ". See 'spindrift farm list'. One that it has forgotten can still be fetched.");
    }

    static String stateOf(JobStatus status) {
        JobStatus.State state = status.state() == JobStatus.State.REFUSED ? JobStatus.State.FAILED : status.state();
        return state.name().toLowerCase(Locale.ROOT);
    }

    static String line(JobStatus status) {
        Ticket ticket = status.ticket();
        return String.format(
                Locale.ROOT,
                "%s  %-9s  %d/%d frames  priority %d  %s",
                ticket.job(),
                stateOf(status),
                status.framesDone(),
                ticket.frames(),
                ticket.terms().priority(),
                ticket.script());
    }

    static ObjectNode put(ObjectNode keys, JobStatus status) {
        Ticket ticket = status.ticket();
        Optional<NodeCard> pinned = status.standing().pin().map(Pin::node);
        keys.put("id", ticket.job().text())
                .put("script", ticket.script())
                .put("state", stateOf(status))
                .put("frames", ticket.frames())
                .put("framesDone", status.framesDone())
                .put("priority", ticket.terms().priority())
                .put("device", pinned.map(NodeCard::device).orElse(null))
                .put("build", pinned.map(NodeCard::build).orElse(null))
                .put("trouble", status.trouble().orElse(null));
        ArrayNode busy = keys.putArray("busy");
        status.busy().forEach(beat -> busy.addObject().put("node", beat.node()).put("doing", beat.doing()));
        return keys;
    }
}
