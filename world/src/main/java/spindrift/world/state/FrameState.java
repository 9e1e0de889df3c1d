package spindrift.world.state;

import java.util.List;

/** One frame: samples whose weights sum to 1, and a grade. */
public record FrameState(List<Sample> samples, Grade grade) {
    public FrameState {
        samples = List.copyOf(samples);
    }
}
