package spindrift.golden.compare;

import spindrift.golden.flip.Patch;

/**
 * The FLIP statistics of a pair of images.
 *
 * @param worstWindow the square of {@link Judge#WINDOW_SIDE} pixels with the highest mean
 */
public record Score(double mean, double max, Patch worstWindow) {}
