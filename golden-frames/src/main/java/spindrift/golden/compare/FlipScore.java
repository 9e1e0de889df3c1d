package spindrift.golden.compare;

import spindrift.golden.flip.ErrorWindow;

/**
 * The FLIP statistics of a pair of images.
 *
 * @param worstWindow the square of {@link ImageComparator#WINDOW_SIDE} pixels with the highest mean
 */
public record FlipScore(double mean, double max, ErrorWindow worstWindow) {}
