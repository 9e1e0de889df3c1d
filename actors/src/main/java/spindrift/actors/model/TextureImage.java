package spindrift.actors.model;

/** A texture's 8-bit RGBA texels, which it owns. The first row is at v = 0. */
@SuppressWarnings("ArrayRecordComponent") // Images are equal only if they share their array.
public record TextureImage(int width, int height, byte[] rgba, TextureSampling sampling) {
    /** Creates an image that tiles. */
    public TextureImage(int width, int height, byte[] rgba) {
        this(width, height, rgba, TextureSampling.TILED);
    }

    public TextureImage withSampling(TextureSampling other) {
        return new TextureImage(width, height, rgba, other);
    }
}
