package spindrift.core.image;

/** An image's 8-bit RGBA pixels, top row first. */
@SuppressWarnings("ArrayRecordComponent")
public record RgbaImage(int width, int height, byte[] rgba) {}
