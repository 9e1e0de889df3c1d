package spindrift.golden.ruler;

import java.util.List;
import spindrift.engine.criteria.Ruler;
import spindrift.engine.frame.Frame;

/**
 * A frame to measure, with the neighbouring frames that temporal metrics need.
 *
 * @param run {@link Ruler#SHIMMER_FRAMES} consecutive frames that include it, or none
 */
public record Footage(Frame frame, List<Frame> run) {
    public static Footage of(Frame frame) {
        return new Footage(frame, List.of());
    }
}
