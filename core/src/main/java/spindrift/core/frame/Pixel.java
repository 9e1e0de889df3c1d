package spindrift.core.frame;

/** A pixel position, from the image's top left corner. */
public record Pixel(int x, int y) {}
