package spindrift.farm.local;

import com.google.common.primitives.Longs;
import com.sun.management.OperatingSystemMXBean;
import java.lang.management.ManagementFactory;
import spindrift.core.frame.FrameSize;

/**
 * Chooses how many workers a render uses when the user does not say. A software renderer shades vertices on one thread,
 * and waits between passes, so one frame at a time leaves most of a large machine idle.
 */
public final class DefaultWorkers {
    private static final int CORES_EACH = 4;

    /** Enough frames to repay a worker's start. */
    private static final int MIN_FRAMES_EACH = 30;

    /** A worker's memory, at most, and the part of the machine's that all of them may take. */
    private static final double BYTES_EACH = 1.5e9;

    private static final double BYTES_PER_PIXEL = 180;
    private static final double MEMORY_SHARE = 0.5;

    private DefaultWorkers() {}

    /** Returns the number for a software renderer on this machine. */
    public static int forSoftware(long frames, FrameSize size) {
        long memoryBytes =
                ManagementFactory.getPlatformMXBean(OperatingSystemMXBean.class).getTotalMemorySize();
        return count(frames, size, Runtime.getRuntime().availableProcessors(), memoryBytes);
    }

    static int count(long frames, FrameSize size, int cores, long memoryBytes) {
        long fit = (long) (MEMORY_SHARE * memoryBytes / (BYTES_EACH + BYTES_PER_PIXEL * size.pixels()));
        return (int) Math.max(Longs.min(cores / CORES_EACH, frames / MIN_FRAMES_EACH, fit), 1);
    }
}
