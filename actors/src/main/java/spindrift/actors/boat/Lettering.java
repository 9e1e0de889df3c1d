package spindrift.actors.boat;

import com.google.common.base.Preconditions;
import com.google.common.io.Resources;
import com.google.common.primitives.Bytes;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.core.asset.Asset;

/**
 * A line of rasterised type, cropped to its ink. A script's name is set when the script loads and is saved with the
 * film as a binary PGM image, so building a model needs no font.
 */
public final class Lettering {
    /** The size at which names are set. */
    public static final double PIXELS_PER_EM = 96;

    private static final Pattern HEADER = Pattern.compile("P5 (\\d{1,5}) (\\d{1,5}) 255\n");
    private static final int LONGEST_HEADER = 19;
    private static final double FULL = 255;

    final int width;
    final int height;
    private final byte[] file;
    private final int first;

    public Lettering(Asset image) {
        file = image.bytes();
        Matcher header =
                HEADER.matcher(new String(file, 0, Math.min(file.length, LONGEST_HEADER), StandardCharsets.US_ASCII));
        Preconditions.checkArgument(header.lookingAt(), "A ship's saved name is not a PGM image");
        width = Integer.parseInt(header.group(1));
        height = Integer.parseInt(header.group(2));
        first = header.end();
    }

    public int width() {
        return width;
    }

    public int height() {
        return height;
    }

    /** Packs the coverage of each pixel, top row first. */
    public static Asset imageOf(int width, int height, byte[] coverage) {
        return Asset.of(
                Bytes.concat(("P5 " + width + " " + height + " 255\n").getBytes(StandardCharsets.US_ASCII), coverage));
    }

    /** Returns the image that {@code livery name: 'SPINDRIFT'} makes, which a steamer has by default. */
    public static Asset defaultImage() {
        try {
            return Asset.of(Resources.toByteArray(
                    Resources.getResource(Lettering.class, "/spindrift/actors/default-name.pgm")));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns the mean coverage, from 0 to 1, of a square about a point. Both are in pixels, from the image's centre. */
    public double coverage(double right, double up, double side) {
        int taps = (int) Math.ceil(2 * side);
        double sum = 0;
        for (int row = 0; row < taps; row++) {
            for (int column = 0; column < taps; column++) {
                int x = (int) Math.floor(width / 2.0 + right + side * ((column + 0.5) / taps - 0.5));
                int y = (int) Math.floor(height / 2.0 - up + side * ((row + 0.5) / taps - 0.5));
                sum += x >= 0 && x < width && y >= 0 && y < height
                        ? Byte.toUnsignedInt(file[first + y * width + x])
                        : 0;
            }
        }
        return sum / (FULL * taps * taps);
    }
}
