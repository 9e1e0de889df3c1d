package spindrift.golden.check;

import java.nio.file.Path;
import spindrift.golden.baseline.Baselines;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;

/**
 * What a check needs to know of a frame, apart from its pixels.
 *
 * @param script the file that declares it
 */
public record GoldenFrame(GoldenId id, Path script, Baselines baselines, Provenance provenance) {}
