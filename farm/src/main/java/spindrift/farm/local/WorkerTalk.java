package spindrift.farm.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.engine.gl.Device;
import spindrift.farm.job.SavedJob;
import spindrift.farm.line.Rendered;
import spindrift.farm.piece.Order;

/** What a job and its local worker say to each other, as a line of JSON each. */
final class WorkerTalk {
    private WorkerTalk() {}

    /** The first line to a worker. */
    record Setup(SavedJob job, Device device, Path cacheFolder) {}

    /** Each later one. */
    record Task(List<Order> orders) {}

    /** A worker's lines. */
    record Reply(Kind kind, long frame, Optional<Rendered> rendered, String message) {
        static Reply of(Kind kind, long frame, String message) {
            return new Reply(kind, frame, Optional.empty(), message);
        }
    }

    /** A task's replies end with one of the last three. */
    enum Kind {
        /** Sent on a timer, to show that the process runs. */
        ALIVE,
        /** A cook has advanced. */
        COOKING,
        REACHED,
        RENDERED,
        NOTE,
        DONE,
        BAD_INPUT,
        FAULT
    }
}
