package spindrift.core.frame;

/** A preset that trades render time for image quality. */
public enum Quality {
    /** For blocking: coarse meshes and no edge smoothing. */
    DRAFT(1),
    /** One shading sample with smoothed edges. */
    STANDARD(1),
    /** Jittered samples of the same instant, accumulated. */
    FINAL(8);

    private final int defaultSamples;

    Quality(int defaultSamples) {
        this.defaultSamples = defaultSamples;
    }

    public int defaultSamples() {
        return defaultSamples;
    }
}
