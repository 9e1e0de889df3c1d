package spindrift.farm.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.engine.gl.Device;
import spindrift.farm.job.SavedJob;
import spindrift.farm.line.Rendered;
import spindrift.farm.piece.Order;

/** The messages between a job and its local workers, each one line of JSON. */
final class WorkerTalk {
    private WorkerTalk() {}

    /** The first message to a worker. */
    record Setup(SavedJob job, Device device, Path cacheFolder) {}

    /** Each later message to a worker: the tasks of one chunk. */
    record Task(List<Order> orders) {}

    /** A message from a worker. */
    record Reply(Kind kind, long frame, Optional<Rendered> rendered, String message) {
        static Reply of(Kind kind, long frame, String message) {
            return new Reply(kind, frame, Optional.empty(), message);
        }
    }

    /** The type of a reply. The replies to a chunk end with one of the last three. */
    enum Kind {
        /** Sent on a timer, to show that the process is running. */
        ALIVE,
        /** A cook has made progress. */
        COOKING,
        REACHED,
        RENDERED,
        NOTE,
        DONE,
        BAD_INPUT,
        FAULT
    }
}
