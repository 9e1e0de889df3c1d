package spindrift.farm.workflow;

import java.util.List;
import java.util.stream.Stream;

/** The earlier failures of one activity. A node that has more of them than another leaves the next try to it. */
public record FailedTries(List<Failure> failures) {
    public static final FailedTries NONE = new FailedTries(List.of());

    /** How a try ended. */
    public enum Kind {
        ERROR,
        /** The node stopped sending heartbeats. */
        SILENCE,
        /** The device hung or broke. */
        DEVICE
    }

    /** One failed try. The node's name is empty if it was never heard from. */
    public record Failure(String node, Kind kind) {
        /** A worker that crashed comes back with another process id at the end of its default name. */
        private boolean isOf(String name) {
            return kind == Kind.ERROR ? node.equals(name) : withoutProcess(node).equals(withoutProcess(name));
        }

        private static String withoutProcess(String name) {
            return name.replaceFirst(":\\d+$", "");
        }
    }

    FailedTries plus(Failure failure) {
        return new FailedTries(
                Stream.concat(failures.stream(), Stream.of(failure)).toList());
    }

    public long countOn(String node) {
        return failures.stream().filter(failure -> failure.isOf(node)).count();
    }

    public long countOf(Kind kind) {
        return failures.stream().filter(failure -> failure.kind == kind).count();
    }
}
