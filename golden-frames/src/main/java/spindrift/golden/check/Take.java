package spindrift.golden.check;

import java.nio.file.Path;
import java.util.List;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.ruler.Footage;

/**
 * One rendering of a golden frame.
 *
 * @param family of the device
 * @param repeats pictures of the same frame from other processes
 */
public record Take(Footage footage, Provenance provenance, String family, List<Path> repeats) {}
