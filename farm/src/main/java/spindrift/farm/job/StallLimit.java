package spindrift.farm.job;

import java.time.Duration;
import spindrift.engine.frame.RenderSettings;

/** How long one frame may take before its worker is thought to hang. */
public final class StallLimit {
    public static final Duration LEAST = Duration.ofMinutes(10);

    /** A frame in software takes about 1 s for each million samples. */
    private static final double S_PER_SAMPLE = 20e-6;

    private StallLimit() {}

    public static Duration of(RenderSettings settings) {
        return LEAST.plusSeconds(Math.round(S_PER_SAMPLE * settings.size().pixels() * settings.samples()));
    }
}
