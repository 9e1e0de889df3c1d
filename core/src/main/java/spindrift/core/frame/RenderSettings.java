package spindrift.core.frame;

import java.util.List;
import spindrift.core.error.BadInputException;

/** The settings that pixels depend on. {@code samples} are jittered, per pixel; {@code passes} are the wanted AOVs. */
public record RenderSettings(FrameSize size, Quality quality, int samples, List<Aov> passes) {
    public static final int MAX_SAMPLES = 256;

    public RenderSettings {
        passes = passes.stream().distinct().sorted().toList();
        if (samples < 1 || samples > MAX_SAMPLES) {
            throw new BadInputException("Samples are from 1 to " + MAX_SAMPLES + ", not " + samples + ".");
        }
    }

    public RenderSettings(FrameSize size, Quality quality, int samples) {
        this(size, quality, samples, List.of());
    }

    public RenderSettings with(List<Aov> wanted) {
        return new RenderSettings(size, quality, samples, wanted);
    }

    public static RenderSettings of(FrameSize size, Quality quality) {
        return new RenderSettings(size, quality, quality.defaultSamples());
    }
}
