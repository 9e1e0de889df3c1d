package spindrift.farm.workflow;

import java.util.List;
import java.util.stream.Stream;

/** The earlier failures of one activity. A node with more of them than another leaves the next attempt to that one. */
public record FailedAttempts(List<FailedAttempt> failures) {
    public static final FailedAttempts NONE = new FailedAttempts(List.of());

    /** How an attempt failed. */
    public enum FailureKind {
        ERROR,
        /** The node stopped sending heartbeats. */
        SILENCE,
        /** The device hung or broke. */
        DEVICE
    }

    /** One failed attempt. The node's name is empty if it never sent a heartbeat. */
    public record FailedAttempt(String node, FailureKind kind) {
        /** Returns whether this node failed. A crashed worker restarts with another process id in its default name. */
        private boolean isOf(String name) {
            return kind == FailureKind.ERROR
                    ? node.equals(name)
                    : withoutProcess(node).equals(withoutProcess(name));
        }

        private static String withoutProcess(String name) {
            return name.replaceFirst(":\\d+$", "");
        }
    }

    FailedAttempts plus(FailedAttempt failure) {
        return new FailedAttempts(
                Stream.concat(failures.stream(), Stream.of(failure)).toList());
    }

    public long countOn(String node) {
        return failures.stream().filter(failure -> failure.isOf(node)).count();
    }

    public long countOf(FailureKind kind) {
        return failures.stream().filter(failure -> failure.kind == kind).count();
    }
}
