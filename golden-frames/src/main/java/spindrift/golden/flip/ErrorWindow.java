package spindrift.golden.flip;

/** A rectangle of an error map, measured from the top left corner, with the mean of the errors within it. */
public record ErrorWindow(int x, int y, int width, int height, double mean) {}
