package spindrift.world.state;

import java.util.List;
import spindrift.engine.digest.Digest;

/** One frame: samples whose weights sum to 1, a grade, and what lies over them. */
public record FrameState(List<Sample> samples, Grade grade, Overlays overlays) {
    public FrameState {
        samples = List.copyOf(samples);
    }

    public FrameState(List<Sample> samples, Grade grade) {
        this(samples, grade, Overlays.NONE);
    }

    /** 64 hexadecimal digits that cover every component, however deep. */
    public String hash() {
        return Digest.of(this);
    }
}
