package spindrift.encoder.image;

import java.nio.file.Path;
import java.util.Optional;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.encoder.ffmpeg.Handles;

/**
 * Reads an image file of any supported format, detected by content. Floats are taken as linear light, and integers as
 * sRGB unless {@link Picture#inSrgb} applies an embedded profile. A file that is missing, damaged, animated or too
 * large is a {@link BadInputException}.
 */
public final class PictureReader {
    /** The formats that are read, for messages. */
    public static final String FORMATS = "PNG, JPEG, WebP, EXR, TIFF, BMP or TGA";

    private PictureReader() {}

    /** Returns whether a file name ends with the extension of a format that is read, in any case. */
    public static boolean isImageName(String name) {
        return ImageType.ofName(name).isPresent();
    }

    /** Returns the size that {@link #read} would give, without decoding any pixels. */
    public static FrameSize size(Path path) {
        ImageBytes file = open(path);
        return ImageLayout.of(file).shownSize(file);
    }

    /** Returns whether a file's first bytes are those of a PNG. */
    public static boolean isPng(Path path) {
        return ImageType.of(ImageBytes.start(path)).equals(Optional.of(ImageType.PNG));
    }

    /** Returns whether a file is an intact still PNG with no profile or rotation. This does not load FFmpeg. */
    public static boolean isPlainPng(Path path) {
        ImageBytes file = open(path);
        ImageLayout layout = ImageLayout.of(file);
        return file.type() == ImageType.PNG
                && !layout.animated()
                && !PngHeader.hasProfile(file)
                && layout.orientation().equals(ExifOrientation.UPRIGHT);
    }

    /** Returns whether a file's first bytes are those of a format that is read. */
    public static boolean isImage(Path path) {
        return ImageType.of(ImageBytes.start(path)).isPresent();
    }

    /** Returns whether a file is an image with more frames or pages than one. */
    public static boolean isAnimated(Path path) {
        return ImageLayout.of(open(path)).animated();
    }

    public static Picture read(Path path) {
        ImageBytes file = open(path);
        ImageLayout layout = ImageLayout.of(file);
        FrameSize size = layout.shownSize(file);
        try (Handles handles = new Handles()) {
            ImageSamples samples = ImageSamples.decode(handles, file, layout);
            if (samples.type() == ImageSamples.Type.SIGNED || samples.white() > Picture.WHITE) {
                throw file.unsupported(
                        "signed or 32-bit whole numbers for its colours", "Save it with 8 or 16 bits, or as floats.");
            }
            Optional<DecodedImage> decoded =
                    samples.rows() instanceof DecodedImage image ? Optional.of(image) : Optional.empty();
            Optional<FloatChannels> floats = samples.type() == ImageSamples.Type.FLOAT
                    ? Optional.of(new FloatChannels(file, layout))
                    : Optional.empty();
            return decoded.filter(image -> layout.orientation().equals(ExifOrientation.UPRIGHT))
                    .flatMap(DecodedImage::plainRgb)
                    .map(Picture::of)
                    .orElseGet(() -> convert(samples, size).build(floats))
                    .withProfile(decoded.flatMap(DecodedImage::profile));
        }
    }

    private static ImageBytes open(Path path) {
        ImageBytes start = ImageBytes.start(path);
        if (start.type() == ImageType.PNG) {
            PngHeader.size(start);
        }
        return ImageBytes.read(path);
    }

    private static PictureBuilder convert(ImageSamples samples, FrameSize size) {
        boolean linear = samples.type() == ImageSamples.Type.FLOAT;
        double[][] rows = new double[ImageSamples.ALPHA + 1][samples.width()];
        // The first row is read before the picture is allocated, so that a file too small for its size is refused
        // first.
        samples.rows().read(0, 0, rows[0]);
        PictureBuilder builder = new PictureBuilder(size);
        for (int y = 0; y < samples.height(); y++) {
            for (int channel = 0; channel < rows.length; channel++) {
                samples.rows().read(y, channel, rows[channel]);
            }
            for (int x = 0; x < samples.width(); x++) {
                int pixel = samples.orientation().indexOf(x, y, samples.width(), samples.height());
                double alpha = rows[ImageSamples.ALPHA][x];
                double white =
                        samples.premultiplied() && alpha > 0 ? Math.min(alpha, samples.white()) : samples.white();
                for (int channel = 0; channel < Frame.CHANNELS; channel++) {
                    double fraction = rows[channel][x] / white;
                    builder.set(
                            pixel, channel, linear ? PictureBuilder.srgb(fraction) : PictureBuilder.level(fraction));
                }
                builder.set(pixel, ImageSamples.ALPHA, PictureBuilder.level(alpha / samples.white()));
            }
        }
        return builder;
    }
}
