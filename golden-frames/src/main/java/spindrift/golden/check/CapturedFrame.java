package spindrift.golden.check;

import java.nio.file.Path;
import java.util.List;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.metric.FrameWindow;

/** A rendered golden frame, with its device's family, and image files of its repeats in other processes. */
public record CapturedFrame(FrameWindow window, Provenance provenance, String family, List<Path> repeats) {}
