package spindrift.golden.check;

import java.nio.file.Path;
import java.util.List;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.metric.FrameWindow;

/**
 * A rendered golden frame, ready to be checked.
 *
 * @param family the device's family
 * @param repeats image files of the same frame from other processes
 */
public record CapturedFrame(FrameWindow window, Provenance provenance, String family, List<Path> repeats) {}
