package spindrift.farm.local;

import java.time.Duration;
import java.util.Optional;
import spindrift.core.frame.RenderSettings;
import spindrift.farm.artifact.TimingLog;
import spindrift.farm.job.StallTimeout;

/** Tells a hung worker from a slow one during one wait, by its processor time, which ignores the machine's load. */
final class HangDetector {
    private static final int FROZEN_S = 20;

    /** The shortest idle timeout. A worker may wait two minutes for data that another is cooking. */
    private static final int MIN_IDLE_S = 180;

    /** An idle Java process uses less than this share of a core. */
    private static final double IDLE_SHARE = 0.005;

    private final Duration cpuAtStart;
    private final Duration maxCpu;
    private final long maxIdleS;
    private Duration lastCpu;
    private Duration cpuWhenBusy;
    private long frozenS;
    private long idleS;

    /** Starts a wait. {@code cpu} is the processor time that the worker has used so far. */
    HangDetector(RenderSettings settings, Duration cpu) {
        maxCpu = StallTimeout.of(settings);
        // A worker is idle while its GPU draws, which takes well under a second for each million samples.
        maxIdleS = MIN_IDLE_S + Math.round(TimingLog.megasamples(settings));
        cpuAtStart = cpu;
        lastCpu = cpu;
        cpuWhenBusy = cpu;
    }

    /** Counts one more second with no progress, and returns a message if the worker has hung. */
    Optional<String> secondPassed(Duration cpu, boolean heardFrom) {
        frozenS = heardFrom || !cpu.equals(lastCpu) ? 0 : frozenS + 1;
        lastCpu = cpu;
        idleS++;
        if (cpu.minus(cpuWhenBusy).toMillis() > IDLE_SHARE * 1000 * maxIdleS) {
            cpuWhenBusy = cpu;
            idleS = 0;
        }
        if (frozenS >= FROZEN_S) {
            return Optional.of("It hung: its process did not run for " + FROZEN_S + " s.");
        }
        if (idleS >= maxIdleS) {
            return Optional.of("It hung: it was idle for " + maxIdleS + " s.");
        }
        return cpu.minus(cpuAtStart).compareTo(maxCpu) > 0
                ? Optional.of("It hung: it used " + maxCpu.toSeconds() + " s of processor time with no progress.")
                : Optional.empty();
    }
}
