package spindrift.encoder.image;

import java.nio.file.Path;
import java.util.OptionalDouble;
import java.util.function.Function;
import spindrift.core.error.BadInputException;
import spindrift.encoder.ffmpeg.Handles;

/**
 * An image's samples as its file stores them, row by row and before its orientation is applied. A grey image gives the same red,
 * green and blue, and an image without alpha is opaque.
 *
 * @param white the sample for full brightness or opacity: the greatest whole number that a sample can hold, or 1
 * @param noData the value that marks a missing sample, if the file names one
 */
public record ImageSamples(
        int width,
        int height,
        Type type,
        double white,
        boolean premultiplied,
        ExifOrientation orientation,
        OptionalDouble noData,
        Rows rows) {
    public static final int ALPHA = 3;

    ImageSamples(ImageLayout layout, Type type, double white, boolean premultiplied, OptionalDouble noData, Rows rows) {
        this(layout.width(), layout.height(), type, white, premultiplied, layout.orientation(), noData, rows);
    }

    /** How samples are stored. */
    public enum Type {
        UNSIGNED,
        SIGNED,
        FLOAT
    }

    /** Reads rows, fastest from the top down. */
    @FunctionalInterface
    public interface Rows {
        /** Fills a row with red (0), green (1), blue (2) or {@link #ALPHA}. */
        void read(int y, int channel, double[] row);
    }

    /** Checks an image's stored size before any pixel is decoded, and throws to reject it. */
    @FunctionalInterface
    public interface SizeCheck {
        void check(int width, int height);
    }

    /** Decodes a file by its content. The samples are valid only while {@code use} runs. */
    public static <T> T read(Path path, SizeCheck sizeCheck, Function<ImageSamples, T> use) {
        ImageBytes file = ImageBytes.read(path);
        ImageLayout layout = ImageLayout.of(file);
        sizeCheck.check(layout.width(), layout.height());
        try (Handles handles = new Handles()) {
            return use.apply(decode(handles, file, layout));
        }
    }

    static ImageSamples decode(Handles handles, ImageBytes file, ImageLayout layout) {
        if (layout.animated()) {
            throw new BadInputException(
                    file.path()
                            + " is an animation, or has several pages, and one image is needed. Save each frame as its own file.");
        }
        return file.parse(() -> switch (file.type()) {
            case EXR -> new ExrImage(file).samples(handles);
            case TIFF -> TiffImage.samples(handles, file, layout);
            case PNG, JPEG, WEBP, BMP, TGA -> new DecodedImage(handles, file, layout).samples(layout, false);
        });
    }

    /** Returns the value of an IEEE 754 half-precision float. */
    static float halfToFloat(int bits) {
        int exponent = bits >> 10 & 0x1f;
        int fraction = bits & 0x3ff;
        float size =
                switch (exponent) {
                    case 0 -> Math.scalb((float) fraction, -24);
                    case 0x1f -> fraction == 0 ? Float.POSITIVE_INFINITY : Float.NaN;
                    default -> Float.intBitsToFloat((exponent + 112) << 23 | fraction << 13);
                };
        return (bits & 0x8000) == 0 ? size : -size;
    }
}
