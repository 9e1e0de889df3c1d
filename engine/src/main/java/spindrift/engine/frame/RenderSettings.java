package spindrift.engine.frame;

import spindrift.engine.error.BadInputException;

/**
 * The settings that a frame's pixels depend on.
 *
 * @param samples jittered shading samples per pixel
 */
public record RenderSettings(FrameSize size, Quality quality, int samples) {
    public static final int MAX_SAMPLES = 256;

    public RenderSettings {
        if (samples < 1 || samples > MAX_SAMPLES) {
            throw new BadInputException("Samples are from 1 to " + MAX_SAMPLES + ", not " + samples + ".");
        }
    }

    public static RenderSettings of(FrameSize size, Quality quality) {
        return new RenderSettings(size, quality, quality.defaultSamples());
    }
}
