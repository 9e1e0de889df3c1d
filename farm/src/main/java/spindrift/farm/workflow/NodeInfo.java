package spindrift.farm.workflow;

import java.util.Locale;
import spindrift.core.digest.Digest;
import spindrift.core.digest.HashTag;

/** A worker's description. Clients of other releases read it from a job's memo, so its keys must not change. */
@HashTag("NodeCard")
public record NodeInfo(String name, String device, boolean software, String build, String store) {
    /** Returns the text that precedes the device of a kind of game, in the description of a node that runs it. */
    public static String labelOf(String gameKind) {
        return gameKind + " games: ";
    }

    /** Returns whether this node has the store, the device and the game engines that a job requires. */
    public boolean canRun(JobRequest request) {
        String wanted = request.scheduling().requiredDevice().toLowerCase(Locale.ROOT);
        boolean fits =
                switch (wanted) {
                    case "gpu" -> !software;
                    case "software" -> software;
                    default -> device.toLowerCase(Locale.ROOT).contains(wanted);
                };
        return fits
                && store.equals(request.store())
                && request.games().stream().allMatch(kind -> device.contains(labelOf(kind)));
    }

    /** Returns whether the two nodes write identical bytes to the same store. */
    public boolean isSameKind(NodeInfo other) {
        return unnamed().equals(other.unnamed());
    }

    /** Returns the start of the build's hash, for display. */
    public String shortBuild() {
        return build.substring(0, 12);
    }

    private NodeInfo unnamed() {
        return new NodeInfo("", device, software, build, store);
    }

    /** Returns the task queue of chunks for this release's nodes of this kind. */
    public String queue() {
        return JobWorkflow.QUEUE + "-" + Digest.of(unnamed()).substring(0, 16);
    }

    /** Returns the task queue on which those nodes answer a {@link PresenceCheck}. */
    public String presenceQueue() {
        return queue() + "-presence";
    }
}
