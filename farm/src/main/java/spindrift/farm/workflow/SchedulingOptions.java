package spindrift.farm.workflow;

import java.time.Duration;
import spindrift.core.error.BadInputException;
import spindrift.farm.job.FrameChunk;

/**
 * The options that control how a job is scheduled.
 *
 * @param priority from 1, which goes first, to 5
 * @param requiredDevice {@code gpu}, {@code software}, part of a device's name, or empty for any
 * @param heartbeatS how long a worker may send no heartbeat before its chunk goes to another
 */
public record SchedulingOptions(int chunkFrames, int priority, String requiredDevice, boolean force, int heartbeatS) {
    public static final SchedulingOptions DEFAULT = new SchedulingOptions(FrameChunk.DEFAULT_FRAMES, 3, "", false, 20);

    public SchedulingOptions {
        if (chunkFrames < 1) {
            throw new BadInputException("A chunk has at least 1 frame, not " + chunkFrames + ".");
        }
        if (priority < 1 || priority > 5) {
            throw new BadInputException("A priority is from 1, which goes first, to 5, not " + priority + ".");
        }
        if (heartbeatS < 2) {
            throw new BadInputException("A heartbeat timeout is at least 2 s, not " + heartbeatS + ".");
        }
    }

    /** Returns how long a job waits for a worker of its pinned kind or its release, before others may take it. */
    public Duration pinWait() {
        return Duration.ofSeconds(6L * heartbeatS);
    }
}
