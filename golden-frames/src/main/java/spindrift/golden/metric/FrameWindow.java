package spindrift.golden.metric;

import java.util.List;
import spindrift.core.criteria.Metric;
import spindrift.core.frame.Frame;

/**
 * A frame to measure, with the neighbouring frames that temporal metrics need.
 *
 * @param consecutive {@link Metric#SHIMMER_FRAMES} consecutive frames that include it, or none
 */
public record FrameWindow(Frame frame, List<Frame> consecutive) {}
