package spindrift.golden.metric;

import java.util.List;
import spindrift.core.criteria.Metric;
import spindrift.core.frame.Frame;

/** A frame to measure, and {@link Metric#SHIMMER_FRAMES} consecutive ones that include it, or none. */
public record FrameWindow(Frame frame, List<Frame> consecutive) {}
