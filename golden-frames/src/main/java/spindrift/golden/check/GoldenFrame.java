package spindrift.golden.check;

import java.nio.file.Path;
import spindrift.core.criteria.Criteria;
import spindrift.golden.baseline.GoldenId;

/** A golden frame, with its number in the film, the script that declares it, and its baseline's folder. */
public record GoldenFrame(GoldenId id, long frame, Criteria criteria, Path script, Path baselines) {}
