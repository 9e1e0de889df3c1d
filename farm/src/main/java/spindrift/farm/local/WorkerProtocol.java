package spindrift.farm.local;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import spindrift.core.device.Device;
import spindrift.farm.artifact.RenderTask;
import spindrift.farm.artifact.Seams;
import spindrift.farm.job.SavedJob;
import spindrift.farm.render.RenderedFrame;

/** The messages between a job and its local workers, each one line of JSON. */
final class WorkerProtocol {
    private WorkerProtocol() {}

    /** The first message to a worker. */
    record WorkerSetup(SavedJob job, Device device, Path cacheFolder) {}

    /** Each later message to a worker: the tasks of one chunk. */
    record Batch(List<RenderTask> tasks, Optional<Seams> seams) {}

    /** A message from a worker. */
    record Reply(ReplyKind kind, long frame, Optional<RenderedFrame> rendered, String message) {
        static Reply of(ReplyKind kind, long frame, String message) {
            return new Reply(kind, frame, Optional.empty(), message);
        }
    }

    /** The type of a reply. The replies to a chunk end with one of the last three. */
    enum ReplyKind {
        /** Sent on a timer, to show that the process is running. */
        ALIVE,
        /** A slow task of the renderer has made progress. */
        PROGRESS,
        REACHED,
        RENDERED,
        NOTE,
        DONE,
        BAD_INPUT,
        FAULT
    }
}
