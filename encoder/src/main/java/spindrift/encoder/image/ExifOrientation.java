package spindrift.encoder.image;

/** The rotation or mirroring of EXIF's and TIFF's Orientation tag, from 1 to 8. Other values change nothing. */
public record ExifOrientation(int tag) {
    public static final ExifOrientation UPRIGHT = new ExifOrientation(1);

    /** Returns whether width and height change places. */
    public boolean transposes() {
        return tag >= 5 && tag <= 8;
    }

    /** Returns the index, row by row, at which the pixel (x, y) of a stored image of this width and height is shown. */
    public int indexOf(int x, int y, int width, int height) {
        int fromRight = width - 1 - x;
        int fromBottom = height - 1 - y;
        return switch (tag) {
            case 2 -> y * width + fromRight;
            case 3 -> fromBottom * width + fromRight;
            case 4 -> fromBottom * width + x;
            case 5 -> x * height + y;
            case 6 -> x * height + fromBottom;
            case 7 -> fromRight * height + fromBottom;
            case 8 -> fromRight * height + y;
            default -> y * width + x;
        };
    }
}
