package spindrift.core.image;

import java.awt.color.ColorSpace;
import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.Iterator;
import java.util.Locale;
import java.util.Optional;
import java.util.function.Consumer;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.metadata.IIOMetadataNode;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import spindrift.core.error.BadInputException;

/** Decodes PNG, JPEG and WebP textures. Gamma and colour profiles are ignored, as glTF says. */
public final class TextureDecoder {
    private static final int MAX_SIDE = 8192;

    /** Deflate's greatest compression ratio. A JPEG also has fewer pixels than this for each byte. */
    private static final int MAX_COMPRESSION = 1032;

    private interface Decoding<T> {
        T with(ImageReader reader, Optional<JpegHeader> jpeg) throws IOException;
    }

    private TextureDecoder() {}

    /** Decodes an image that is not part of a model. The subject starts any error message. */
    public static RgbaImage read(String subject, byte[] bytes) {
        try {
            return decode(subject, ByteBuffer.wrap(bytes), missing -> {});
        } catch (TextureException e) {
            throw new BadInputException(
                    subject + " is damaged, or has over " + MAX_SIDE + " pixels a side. Save it again.", e);
        }
    }

    /** Returns the number of pixels, from the header alone. */
    public static long texelCount(String name, ByteBuffer bytes) {
        return open(name, bytes, (reader, jpeg) -> (long) reader.getWidth(0) * reader.getHeight(0));
    }

    /** Decodes a texture, and tells {@code missing} of any part that its file lacks. */
    public static RgbaImage decode(String name, ByteBuffer bytes, Consumer<String> missing) {
        return open(name, bytes, (reader, jpeg) -> {
            // The JDK fills the rest of a JPEG that is cut short with grey, and only warns.
            reader.addIIOReadWarningListener((source, warning) -> {
                if (warning.toLowerCase(Locale.ROOT).matches(".*(truncated|premature).*")) {
                    missing.accept("the end of the texture " + name + " (the file is cut short)");
                }
            });
            return jpeg.isPresent() && jpeg.get().components() == 4
                    ? fromCmyk(reader.readRaster(0, null), jpeg.get().ycck())
                    : withTransparentGrey(texelsOf(reader.read(0)), reader);
        });
    }

    /** Applies the transparent level of a grey PNG of under 8 bits, which the JDK compares on the wrong scale. */
    private static RgbaImage withTransparentGrey(RgbaImage image, ImageReader reader) throws IOException {
        if (reader.getFormatName().equalsIgnoreCase("png")
                && reader.getImageMetadata(0).getAsTree("javax_imageio_png_1.0") instanceof IIOMetadataNode chunks
                && chunks.getElementsByTagName("tRNS_Grayscale").item(0) instanceof IIOMetadataNode transparent) {
            int bits = reader.getRawImageType(0).getColorModel().getPixelSize();
            int level = Integer.parseInt(transparent.getAttribute("gray")) * 255 / ((1 << bits) - 1);
            byte[] rgba = image.rgba();
            for (int at = 0; bits < Byte.SIZE && at < rgba.length; at += 4) {
                rgba[at + 3] = (byte) (Byte.toUnsignedInt(rgba[at]) == level ? 0 : 255);
            }
        }
        return image;
    }

    private static <T> T open(String name, ByteBuffer file, Decoding<T> decoding) {
        Optional<JpegHeader> jpeg = Optional.of(file).filter(JpegHeader::isJpeg).map(JpegHeader::of);
        ByteBuffer bytes = WebpHeader.isWebp(file)
                ? checkedWebp(name, file)
                : jpeg.map(JpegHeader::withoutProfile).orElse(file);
        try (ImageInputStream in = new MemoryCacheImageInputStream(
                new ByteArrayInputStream(bytes.array(), bytes.arrayOffset(), bytes.limit()))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new TextureException(
                        "has a texture, " + name + ", that is not PNG, JPEG, WebP or KTX2. Save it as one of those.");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in, false, true);
                checkSize(name, reader, bytes.limit());
                return decoding.with(reader, jpeg);
            } finally {
                reader.dispose();
            }
        } catch (TextureException e) {
            throw e;
        } catch (IOException | RuntimeException e) {
            // The readers throw all kinds of unchecked exception for a damaged file.
            // The JDK's PNG reader reports a lack of memory as an error in the file.
            if (e.getCause() instanceof OutOfMemoryError memory) {
                throw memory;
            }
            String reason = e.getMessage() == null ? "" : " (" + e.getMessage() + ")";
            throw new TextureException(
                    "has a texture, " + name + ", that is damaged or of an unsupported kind" + reason
                            + ". Save it again as an 8-bit PNG or JPEG.",
                    e);
        }
    }

    /** Returns a WebP file for the reader, which would slowly decode noise in place of any part that is missing. */
    private static ByteBuffer checkedWebp(String name, ByteBuffer file) {
        long declared = WebpHeader.declaredBytes(file);
        if (declared > file.limit()) {
            throw new TextureException("has a texture, " + name + ", that is cut short: it has " + file.limit()
                    + " of its " + declared + " bytes. Save it again.");
        }
        return WebpHeader.withoutProfile(file);
    }

    /** Throws if a texture's longer side is over the limit. */
    public static void checkSide(String name, long pixels) {
        if (pixels > MAX_SIDE) {
            throw new TextureException(
                    "has a texture, " + name + ", of over " + MAX_SIDE + " pixels a side. Scale it down.");
        }
    }

    private static void checkSize(String name, ImageReader reader, int fileBytes) throws IOException {
        int width = reader.getWidth(0);
        int height = reader.getHeight(0);
        checkSide(name, Math.max(width, height));
        long leastBits =
                switch (reader.getFormatName().toLowerCase(Locale.ROOT)) {
                    case "png" -> reader.getRawImageType(0).getColorModel().getPixelSize();
                    case "jpeg" -> Byte.SIZE;
                    default -> 0;
                };
        if (leastBits * width * height / Byte.SIZE > (long) MAX_COMPRESSION * fileBytes) {
            throw new TextureException("has a damaged texture, " + name + ", which claims " + width + "x" + height
                    + " pixels in " + fileBytes + " bytes. Save it again.");
        }
    }

    /** Converts CMYK to RGB. A JPEG stores inks inverted, so 255 is no ink. YCCK holds the inks as JFIF's YCbCr. */
    private static RgbaImage fromCmyk(Raster raster, boolean ycck) {
        int width = raster.getWidth();
        byte[] rgba = new byte[4 * width * raster.getHeight()];
        int[] row = new int[4 * width];
        for (int y = 0; y < raster.getHeight(); y++) {
            raster.getPixels(0, y, width, 1, row);
            for (int at = 0; at < row.length; at += 4) {
                if (ycck) {
                    int luma = row[at];
                    int blue = row[at + 1] - 128;
                    int red = row[at + 2] - 128;
                    row[at] = inverted(luma + 1.402 * red);
                    row[at + 1] = inverted(luma - 0.344136 * blue - 0.714136 * red);
                    row[at + 2] = inverted(luma + 1.772 * blue);
                }
                for (int channel = 0; channel < 3; channel++) {
                    rgba[4 * width * y + at + channel] = (byte) ((row[at + channel] * row[at + 3] + 127) / 255);
                }
                rgba[4 * width * y + at + 3] = (byte) 255;
            }
        }
        return new RgbaImage(width, raster.getHeight(), rgba);
    }

    private static int inverted(double level) {
        return 255 - (int) Math.min(Math.max(Math.round(level), 0), 255);
    }

    /** Converts to RGBA from the stored samples where possible, since the JDK would brighten grey as if linear. */
    private static RgbaImage texelsOf(BufferedImage image) {
        int width = image.getWidth();
        Raster raster = image.getRaster();
        boolean stored = image.getColorModel() instanceof ComponentColorModel model
                && model.getColorSpace().getType() != ColorSpace.TYPE_CMYK;
        int bands = raster.getNumBands();
        int white = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        byte[] rgba = new byte[4 * width * image.getHeight()];
        int[] row = new int[bands * width];
        for (int y = 0; y < image.getHeight(); y++) {
            if (stored) {
                raster.getPixels(0, y, width, 1, row);
            } else {
                image.getRGB(0, y, width, 1, row, 0, width);
            }
            for (int i = 0; i < 4 * width; i++) {
                int x = i / 4;
                int level = stored ? sample(row, x, i % 4, bands, white) : Integer.rotateLeft(row[x], 16 + 8 * (i % 4));
                rgba[4 * width * y + i] = (byte) level;
            }
        }
        return new RgbaImage(width, image.getHeight(), rgba);
    }

    private static int sample(int[] row, int x, int channel, int bands, int white) {
        if (channel == 3 && bands % 2 == 1) {
            return 255;
        }
        int band = channel == 3 ? bands - 1 : bands < 3 ? 0 : channel;
        return (255 * row[bands * x + band] + white / 2) / white;
    }
}
