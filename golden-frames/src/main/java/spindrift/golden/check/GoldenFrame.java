package spindrift.golden.check;

import java.nio.file.Path;
import spindrift.core.criteria.Criteria;
import spindrift.golden.baseline.GoldenId;

/**
 * A golden frame's id, pass criteria and files.
 *
 * @param frame its number in the film
 * @param script the file that declares it
 * @param baselines the folder that holds its baseline
 */
public record GoldenFrame(GoldenId id, long frame, Criteria criteria, Path script, Path baselines) {}
