package spindrift.world.state;

import spindrift.engine.digest.HashTag;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.engine.digest.Digest;

/** One frame: samples whose weights sum to 1, a grade, and what lies over them. */
@HashTag("FrameState")
public record WorldState(List<Sample> samples, Grade grade, Overlays overlays) implements FrameState {
    public WorldState {
        samples = List.copyOf(samples);
    }

    public WorldState(List<Sample> samples, Grade grade) {
        this(samples, grade, Overlays.NONE);
    }

    /** The index of the sample that stands for the frame where none can be averaged: the middle one of the heaviest. */
    public int leadingSample() {
        double most = samples.stream().mapToDouble(Sample::weight).max().orElseThrow();
        int[] heaviest = IntStream.range(0, samples.size())
                .filter(index -> samples.get(index).weight() == most)
                .toArray();
        return heaviest[heaviest.length / 2];
    }

    /** 64 hexadecimal digits that cover every component, however deep. */
    @Override
    public String hash() {
        return Digest.of(this);
    }
}
