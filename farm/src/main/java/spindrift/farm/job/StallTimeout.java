package spindrift.farm.job;

import java.time.Duration;
import spindrift.core.frame.RenderSettings;

/** Computes how long one frame may take before its worker is considered hung. */
public final class StallTimeout {
    public static final Duration MINIMUM = Duration.ofMinutes(10);

    /** The allowance for each sample, about 20 times what software rendering takes. */
    private static final double S_PER_SAMPLE = 20e-6;

    private StallTimeout() {}

    public static Duration of(RenderSettings settings) {
        return MINIMUM.plusSeconds(Math.round(S_PER_SAMPLE * settings.size().pixels() * settings.samples()));
    }
}
