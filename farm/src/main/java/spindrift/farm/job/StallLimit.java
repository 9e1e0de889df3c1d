package spindrift.farm.job;

import java.time.Duration;
import spindrift.engine.frame.RenderSettings;

/** Computes how long one frame may take before its worker is considered hung. */
public final class StallLimit {
    public static final Duration LEAST = Duration.ofMinutes(10);

    /** The allowance for each sample, about 20 times what software rendering takes. */
    private static final double S_PER_SAMPLE = 20e-6;

    private StallLimit() {}

    public static Duration of(RenderSettings settings) {
        return LEAST.plusSeconds(Math.round(S_PER_SAMPLE * settings.size().pixels() * settings.samples()));
    }
}
