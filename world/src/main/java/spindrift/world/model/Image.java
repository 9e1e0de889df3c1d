package spindrift.world.model;

/** A texture's 8-bit RGBA texels. The first row is at v = 0, and it tiles. */
public final class Image {
    private final int width;
    private final int height;
    private final byte[] rgba;

    /** Takes ownership of the texels. */
    public Image(int width, int height, byte[] rgba) {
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
}
