package spindrift.actors.model;

/** A texture's 8-bit RGBA texels. The first row is at v = 0, and it tiles unless its sampling says otherwise. */
public final class TextureImage {
    private final int width;
    private final int height;
    private final byte[] rgba;
    private final TextureSampling sampling;

    /** Takes ownership of the texels. */
    public TextureImage(int width, int height, byte[] rgba) {
        this(width, height, rgba, TextureSampling.TILED);
    }

    private TextureImage(int width, int height, byte[] rgba, TextureSampling sampling) {
        this.sampling = sampling;
        this.width = width;
        this.height = height;
        this.rgba = rgba;
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    public byte[] rgba() {
        return rgba;
    }

    public TextureSampling sampling() {
        return sampling;
    }

    /** Returns the same texels with other sampling. */
    public TextureImage withSampling(TextureSampling other) {
        return new TextureImage(width, height, rgba, other);
    }
}
