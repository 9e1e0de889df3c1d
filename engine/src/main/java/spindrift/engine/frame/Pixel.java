package spindrift.engine.frame;

/** A place in a picture, from its top left corner. */
public record Pixel(int x, int y) {}
