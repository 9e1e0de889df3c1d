package spindrift.script.value;

import java.awt.image.BufferedImage;
import java.awt.image.IndexColorModel;
import java.awt.image.Raster;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.CRC32;
import javax.imageio.ImageIO;
import javax.imageio.stream.MemoryCacheImageInputStream;
import spindrift.engine.error.BadInputException;
import spindrift.terrain.island.Heightmap;

/** Reads a grey PNG as terrain. It takes the stored samples, so gamma, colour profiles and alpha play no part. */
public final class HeightmapFile {
    /** Terrain tools write a power of two, plus one. */
    private static final int MAX_SIDE = 8193;

    private static final int MIN_SIDE = 2;
    private static final long MAX_FILE_BYTES = 1L << 28;
    private static final long SIGNATURE = 0x89504e470d0a1a0aL;
    private static final int WIDTH_AT = 16;
    private static final int HEIGHT_AT = 20;
    private static final int IEND = 0x49454e44;

    /** A chunk's length, type and checksum. */
    private static final int CHUNK_FRAME_BYTES = 12;

    private final Path file;

    private HeightmapFile(Path file) {
        this.file = file;
    }

    /** White stands for {@code heightM}. A picture larger than an island's ground is averaged down. */
    public static Heightmap read(Path file, double heightM) {
        HeightmapFile source = new HeightmapFile(file);
        byte[] bytes = source.bytes();
        source.checkHeader(ByteBuffer.wrap(bytes));
        source.checkChunks(bytes);
        return source.shrunk(source.decode(bytes), heightM);
    }

    private byte[] bytes() {
        if (!Files.isRegularFile(file)) {
            throw refusal("is not a file. Give its path from the script's folder.");
        }
        try {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw refusal("is over 256 MiB. Scale it down: " + Heightmap.MAX_SIDE + " pixels a side are enough.");
            }
            return Files.readAllBytes(file);
        } catch (IOException e) {
            throw new BadInputException("Cannot read the heightmap " + file + ". Check its permissions.", e);
        }
    }

    private void checkHeader(ByteBuffer bytes) {
        if (bytes.limit() < HEIGHT_AT + Integer.BYTES || bytes.getLong(0) != SIGNATURE) {
            throw refusal("is not a PNG file. Save it as a 16-bit grey PNG.");
        }
        int width = bytes.getInt(WIDTH_AT);
        int height = bytes.getInt(HEIGHT_AT);
        if (Math.min(width, height) < MIN_SIDE || Math.max(width, height) > MAX_SIDE) {
            throw refusal("is " + width + "x" + height + ", and each side must be from " + MIN_SIDE + " to " + MAX_SIDE
                    + " pixels. Scale it: " + Heightmap.MAX_SIDE + " are enough.");
        }
    }

    /** The JDK's decoder reads no checksums. */
    private void checkChunks(byte[] bytes) {
        ByteBuffer buffer = ByteBuffer.wrap(bytes);
        int start = Long.BYTES;
        while (bytes.length - start >= CHUNK_FRAME_BYTES) {
            int length = buffer.getInt(start);
            if (length < 0 || length > bytes.length - start - CHUNK_FRAME_BYTES) {
                break;
            }
            CRC32 crc = new CRC32();
            crc.update(bytes, start + Integer.BYTES, Integer.BYTES + length);
            if ((int) crc.getValue() != buffer.getInt(start + 2 * Integer.BYTES + length)) {
                throw damaged("a checksum is wrong");
            }
            if (buffer.getInt(start + Integer.BYTES) == IEND) {
                return;
            }
            start += length + CHUNK_FRAME_BYTES;
        }
        throw damaged("it is cut short");
    }

    private BufferedImage decode(byte[] bytes) {
        try {
            return ImageIO.read(new MemoryCacheImageInputStream(new ByteArrayInputStream(bytes)));
        } catch (IOException e) {
            BadInputException refusal = damaged("its pixels do not decode");
            refusal.addSuppressed(e);
            throw refusal;
        }
    }

    private Heightmap shrunk(BufferedImage image, double heightM) {
        int width = image.getWidth();
        int height = image.getHeight();
        double scale = Math.min(1, Heightmap.MAX_SIDE / (double) Math.max(width, height));
        int columns = (int) Math.max(1, Math.round(width * scale));
        int rows = (int) Math.max(1, Math.round(height * scale));
        double[] sums = new double[columns * rows];
        int[] counts = new int[sums.length];
        for (int y = 0; y < height; y++) {
            double[] shares = sharesOf(image, y);
            for (int x = 0; x < width; x++) {
                int index = y * rows / height * columns + x * columns / width;
                sums[index] += shares[x];
                counts[index]++;
            }
        }
        if (Arrays.stream(sums).allMatch(sum -> sum == 0)) {
            throw refusal("is all black, which is the sea. Paint the land lighter.");
        }
        float[] means = new float[sums.length];
        for (int index = 0; index < means.length; index++) {
            means[index] = (float) (sums[index] / counts[index]);
        }
        return Heightmap.of(columns, rows, heightM, means);
    }

    /** One row, from 0 to 1. Grey that was saved as colour, or through a palette, is still grey. */
    private double[] sharesOf(BufferedImage image, int y) {
        Raster raster = image.getRaster();
        int bands = raster.getNumBands();
        int[] row = raster.getPixels(0, y, image.getWidth(), 1, new int[bands * image.getWidth()]);
        double white = (1 << raster.getSampleModel().getSampleSize(0)) - 1;
        double[] shares = new double[image.getWidth()];
        for (int x = 0; x < shares.length; x++) {
            int first = row[bands * x];
            if (image.getColorModel() instanceof IndexColorModel palette) {
                shares[x] = grey(palette.getRed(first), palette.getGreen(first), palette.getBlue(first)) / 255.0;
            } else {
                shares[x] = (bands < 3 ? first : grey(first, row[bands * x + 1], row[bands * x + 2])) / white;
            }
        }
        return shares;
    }

    private int grey(int red, int green, int blue) {
        if (red != green || green != blue) {
            throw refusal("is in colour, which gives no one height. Save it as a 16-bit grey PNG.");
        }
        return red;
    }

    private BadInputException damaged(String how) {
        return refusal("is damaged: " + how + ". Make or copy it again.");
    }

    private BadInputException refusal(String fault) {
        return new BadInputException("The heightmap " + file + " " + fault);
    }
}
