package spindrift.world.gltf;

import java.awt.image.BufferedImage;
import java.awt.image.ComponentColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.util.Iterator;
import javax.imageio.ImageIO;
import javax.imageio.ImageReader;
import javax.imageio.stream.ImageInputStream;
import javax.imageio.stream.MemoryCacheImageInputStream;
import spindrift.engine.error.BadInputException;
import spindrift.world.model.Image;

/** Decodes PNG and JPEG textures. */
public final class Pictures {
    private static final int MAX_SIDE = 8192;

    private Pictures() {}

    /** A picture that is no model's. The subject starts the sentence that refuses it. */
    public static Image read(String subject, byte[] bytes) {
        try {
            return decode(subject, bytes);
        } catch (Flaw e) {
            throw new BadInputException(
                    subject + " is damaged, or has over " + MAX_SIDE + " pixels a side. Save it again.", e);
        }
    }

    static Image decode(String name, byte[] bytes) {
        try (ImageInputStream in = new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes))) {
            Iterator<ImageReader> readers = ImageIO.getImageReaders(in);
            if (!readers.hasNext()) {
                throw new Flaw("has a texture, " + name + ", that is neither PNG nor JPEG. Save it as one of those.");
            }
            ImageReader reader = readers.next();
            try {
                reader.setInput(in);
                if (Math.max(reader.getWidth(0), reader.getHeight(0)) > MAX_SIDE) {
                    throw new Flaw(
                            "has a texture, " + name + ", of over " + MAX_SIDE + " pixels a side. Scale it down.");
                }
                return texelsOf(reader.read(0));
            } finally {
                reader.dispose();
            }
        } catch (IOException e) {
            throw new Flaw("has a damaged texture, " + name + ". Save it again.", e);
        }
    }

    /** Takes the stored samples where it can, since the JDK would brighten a grey picture as if it were linear. */
    private static Image texelsOf(BufferedImage picture) {
        int width = picture.getWidth();
        Raster raster = picture.getRaster();
        boolean stored = picture.getColorModel() instanceof ComponentColorModel;
        int bands = raster.getNumBands();
        int white = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        byte[] rgba = new byte[4 * width * picture.getHeight()];
        int[] row = new int[bands * width];
        for (int y = 0; y < picture.getHeight(); y++) {
            if (stored) {
                raster.getPixels(0, y, width, 1, row);
            } else {
                picture.getRGB(0, y, width, 1, row, 0, width);
            }
            for (int i = 0; i < 4 * width; i++) {
                rgba[4 * width * y + i] = (byte)
                        (stored
                                ? sample(row, i / 4, i % 4, bands, white)
                                : Integer.rotateLeft(row[i / 4], 16 + 8 * (i % 4)));
            }
        }
        return new Image(width, picture.getHeight(), rgba);
    }

    private static int sample(int[] row, int x, int channel, int bands, int white) {
        if (channel == 3 && bands % 2 == 1) {
            return 255;
        }
        int band = channel == 3 ? bands - 1 : bands < 3 ? 0 : channel;
        return (255 * row[bands * x + band] + white / 2) / white;
    }
}
