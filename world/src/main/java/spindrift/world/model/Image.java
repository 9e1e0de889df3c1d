package spindrift.world.model;

/** A texture's 8-bit RGBA texels. The first row is at v = 0, and it tiles unless its sampling says otherwise. */
public final class Image {
    private final int width;
    private final int height;
    private final byte[] rgba;
    private final Lookup lookup;

    /** Takes ownership of the texels. */
    public Image(int width, int height, byte[] rgba) {
        this(width, height, rgba, Lookup.TILED);
    }

    private Image(int width, int height, byte[] rgba, Lookup lookup) {
        this.lookup = lookup;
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

    public Lookup lookup() {
        return lookup;
    }

    /** Returns the same texels with other sampling. */
    public Image through(Lookup other) {
        return new Image(width, height, rgba, other);
    }
}
