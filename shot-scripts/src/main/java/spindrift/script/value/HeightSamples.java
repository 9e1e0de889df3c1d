package spindrift.script.value;

import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.IntStream;
import spindrift.encoder.image.ExifOrientation;
import spindrift.encoder.image.ImageSamples;
import spindrift.terrain.island.Heightmap;

/** A greyscale image's samples, averaged down to the resolution of a heightmap. */
final class HeightSamples {
    /** The colour noise that lossy formats leave in grey, as a fraction of white. */
    private static final double STRAY_COLOUR = 0.02;

    /** Elevation data marks its gaps with -9999, or with this value or lower, often with no tag to say so. */
    private static final double LOWEST_REAL = -32_767;

    private static final double COMMON_GAP = -9999;

    final ImageSamples.Type type;
    final double white;
    final int columns;
    final int rows;

    /** Each cell's mean as a fraction of white, with the north row first. A cell with no data is NaN. */
    final double[] heights;

    /** The lowest and highest samples in the file. With no data they are positive and negative infinity. */
    double least = Double.POSITIVE_INFINITY;

    double most = Double.NEGATIVE_INFINITY;

    private final Path file;

    /** Reads every row of the image. With {@code asStored}, alpha and EXIF orientation are ignored. */
    HeightSamples(Path file, ImageSamples image, boolean asStored) {
        this.file = file;
        type = image.type();
        white = image.white();
        ExifOrientation orientation = asStored ? ExifOrientation.UPRIGHT : image.orientation();
        int width = orientation.transposes() ? image.height() : image.width();
        int height = orientation.transposes() ? image.width() : image.height();
        double scale = Math.min(1, Heightmap.MAX_SIDE / (double) Math.max(width, height));
        columns = (int) Math.max(1, Math.round(width * scale));
        rows = (int) Math.max(1, Math.round(height * scale));
        heights = new double[columns * rows];
        int[] counts = new int[heights.length];
        boolean masked = !asStored && hasOpacity(image);
        double[][] channels = new double[ImageSamples.ALPHA + 1][image.width()];
        for (int y = 0; y < image.height(); y++) {
            for (int channel = 0; channel < channels.length; channel++) {
                image.rows().read(y, channel, channels[channel]);
            }
            for (int x = 0; x < image.width(); x++) {
                if (isGap(image, channels[0][x]) || (masked && channels[ImageSamples.ALPHA][x] == 0)) {
                    continue;
                }
                double sample = grey(channels[0][x], channels[1][x], channels[2][x]);
                int pixel = orientation.indexOf(x, y, image.width(), image.height());
                int cell = pixel / width * rows / height * columns + pixel % width * columns / width;
                heights[cell] += sample / white;
                counts[cell]++;
                least = Math.min(least, sample);
                most = Math.max(most, sample);
            }
        }
        Arrays.setAll(heights, cell -> heights[cell] / counts[cell]);
    }

    /** Returns false if every pixel has alpha 0, as in a dump of a render target. */
    private static boolean hasOpacity(ImageSamples image) {
        double[] row = new double[image.width()];
        return IntStream.range(0, image.height()).anyMatch(y -> {
            image.rows().read(y, ImageSamples.ALPHA, row);
            return Arrays.stream(row).anyMatch(alpha -> alpha > 0);
        });
    }

    private static boolean isGap(ImageSamples image, double sample) {
        return !Double.isFinite(sample)
                || sample <= LOWEST_REAL
                || sample == COMMON_GAP
                || sample == image.noData().orElse(Double.NaN);
    }

    private double grey(double red, double green, double blue) {
        if (red == green && green == blue) {
            return red;
        }
        double spread = Math.max(red, Math.max(green, blue)) - Math.min(red, Math.min(green, blue));
        if (!(spread <= STRAY_COLOUR * Math.max(white, Math.abs(red)))) {
            throw HeightmapFile.error(file, "is in colour, which gives no one height. Save it as a 16-bit grey PNG.");
        }
        return (red + green + blue) / 3;
    }
}
