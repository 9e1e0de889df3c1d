package spindrift.golden.compare;

import spindrift.golden.flip.Patch;

/**
 * The FLIP figures of a pair of pictures.
 *
 * @param worstWindow the square of {@link Judge#WINDOW_SIDE} pixels with the highest mean
 */
public record Score(double mean, double max, Patch worstWindow) {}
