package spindrift.world.state;

import java.util.List;
import spindrift.engine.digest.Digest;

/** One frame: samples whose weights sum to 1, and a grade. */
public record FrameState(List<Sample> samples, Grade grade) {
    public FrameState {
        samples = List.copyOf(samples);
    }

    /** 64 hexadecimal digits that cover every component, however deep. */
    public String hash() {
        return Digest.of(this);
    }
}
