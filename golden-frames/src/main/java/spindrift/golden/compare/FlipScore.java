package spindrift.golden.compare;

import spindrift.golden.flip.ErrorWindow;

/** FLIP statistics. The worst window is the {@link ImageComparator#WINDOW_SIDE} square with the highest mean. */
public record FlipScore(double mean, double max, ErrorWindow worstWindow) {}
