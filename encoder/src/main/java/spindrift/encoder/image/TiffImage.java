package spindrift.encoder.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.charset.StandardCharsets;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.Set;
import java.util.TreeMap;
import spindrift.core.frame.Frame;
import spindrift.encoder.ffmpeg.Handles;

/**
 * Decodes a TIFF file. Grey and RGB images are assembled here, because FFmpeg reads no tiles, signed numbers or grey
 * floats, and elevation data has all three.
 */
final class TiffImage {
    private static final int UNCOMPRESSED = 1;
    private static final int GREY = 1;
    private static final int RGB = 2;
    private static final int HORIZONTAL_PREDICTOR = 2;
    private static final int FLOAT_PREDICTOR = 3;
    private static final int ASSOCIATED_ALPHA = 1;
    private static final Set<Integer> DEFLATE = Set.of(8, 32946);

    /** The compressions that FFmpeg decodes for us: CCITT's three, LZW and PackBits. */
    private static final Set<Integer> FFMPEG_COMPRESSIONS = Set.of(2, 3, 4, 5, 32773);

    /** A little over the best ratio of LZW, the strongest of those compressions. */
    private static final long MAX_COMPRESSION_RATIO = 3000;

    private final ImageBytes file;
    private final TiffDirectory tags;
    private final ImageLayout layout;
    private final ImageSamples.Type type;
    private final int sampleBytes;
    private final int compression;
    private final int predictor;
    private final int colours;
    private final int bands;
    private final OptionalDouble noData;
    private final int bandsPerBlock;
    private final int blockWidth;
    private final int blockHeight;
    private final long[] offsets;
    private final long[] lengths;
    private final double white;

    /** The decoded blocks of one row of blocks, by their index. */
    private final Map<Integer, ByteBuffer> blocks = new HashMap<>();

    private int blockRow = -1;

    private TiffImage(ImageBytes file, TiffDirectory tags, ImageLayout layout) {
        this.file = file;
        this.tags = tags;
        this.layout = layout;
        type = switch (tags.value(TiffDirectory.SAMPLE_FORMAT, 1)) {
            case 2 -> ImageSamples.Type.SIGNED;
            case 3 -> ImageSamples.Type.FLOAT;
            default -> ImageSamples.Type.UNSIGNED;
        };
        sampleBytes = tags.value(TiffDirectory.BITS_PER_SAMPLE, 1) / Byte.SIZE;
        compression = tags.value(TiffDirectory.COMPRESSION, UNCOMPRESSED);
        predictor = tags.value(TiffDirectory.PREDICTOR, 1);
        colours = tags.value(TiffDirectory.PHOTOMETRIC, GREY) == RGB ? Frame.CHANNELS : 1;
        boolean singlePrecision = type == ImageSamples.Type.FLOAT && sampleBytes == Float.BYTES;
        noData = tags.noData().stream()
                .map(value -> singlePrecision ? (float) value : value)
                .findFirst();
        bands = tags.value(TiffDirectory.SAMPLES_PER_PIXEL, 1);
        bandsPerBlock = tags.value(TiffDirectory.PLANAR_CONFIGURATION, 1) == 2 ? 1 : bands;
        blockWidth = tags.value(TiffDirectory.TILE_WIDTH, layout.width());
        blockHeight = Math.min(
                layout.height(),
                tags.value(TiffDirectory.TILE_HEIGHT, tags.value(TiffDirectory.ROWS_PER_STRIP, layout.height())));
        offsets = tags.blockOffsets();
        lengths = tags.blockLengths();
        int valueBits = Byte.SIZE * sampleBytes - (type == ImageSamples.Type.SIGNED ? 1 : 0);
        white = type == ImageSamples.Type.FLOAT ? 1 : Math.scalb(1.0, valueBits) - 1;
        if (blockWidth < 1
                || blockHeight < 1
                || bands < colours
                || (double) blockWidth * blockHeight * bandsPerBlock * sampleBytes > 1 << 30
                || offsets.length < (long) across() * down() * (bands / bandsPerBlock)) {
            throw file.damaged("its strips or tiles do not fit its size");
        }
        // A fourth channel is alpha whatever its tag says, as libtiff takes it. A second one may be another band of
        // data.
        if (bands > colours + 1 || (bands == 2 && tags.value(TiffDirectory.EXTRA_SAMPLES, 0) == 0)) {
            throw file.unsupported("channels besides colour and alpha", "Save it without them.");
        }
    }

    static ImageSamples samples(Handles handles, ImageBytes file, ImageLayout layout) {
        TiffDirectory tags = TiffDirectory.first(file);
        int compression = tags.value(TiffDirectory.COMPRESSION, UNCOMPRESSED);
        if (compression != UNCOMPRESSED
                && !DEFLATE.contains(compression)
                && !FFMPEG_COMPRESSIONS.contains(compression)) {
            throw file.unsupported(
                    (compression == 7 ? "JPEG compression" : "TIFF compression " + compression),
                    "Save it with LZW, Deflate or no compression.");
        }
        boolean premultiplied = tags.value(TiffDirectory.EXTRA_SAMPLES, 0) == ASSOCIATED_ALPHA;
        int photometric = tags.value(TiffDirectory.PHOTOMETRIC, GREY);
        if ((photometric != GREY && photometric != RGB)
                || !Set.of(8, 16, 32, 64).contains(tags.value(TiffDirectory.BITS_PER_SAMPLE, 1))) {
            if (tags.has(TiffDirectory.TILE_WIDTH) || tags.value(TiffDirectory.SAMPLE_FORMAT, 1) != 1) {
                throw file.unsupported("an unusual kind of pixel", "Save it as grey or RGB, with 8, 16 or 32 bits.");
            }
            return new DecodedImage(handles, file, layout).samples(layout, premultiplied);
        }
        TiffImage image = new TiffImage(file, tags, layout);
        return new ImageSamples(layout, image.type, image.white, premultiplied, image.noData, image::read);
    }

    private int across() {
        return (layout.width() - 1) / blockWidth + 1;
    }

    private int down() {
        return (layout.height() - 1) / blockHeight + 1;
    }

    private void read(int y, int channel, double[] row) {
        int band = channel == ImageSamples.ALPHA ? colours : Math.min(channel, colours - 1);
        if (band >= bands) {
            Arrays.fill(row, white);
            return;
        }
        if (y / blockHeight != blockRow) {
            blockRow = y / blockHeight;
            blocks.clear();
        }
        for (int left = 0; left < row.length; left += blockWidth) {
            int index = (band / bandsPerBlock * down() + blockRow) * across() + left / blockWidth;
            int right = Math.min(row.length, left + blockWidth);
            // GDAL leaves out a block that has no data.
            if (lengths[index] == 0) {
                Arrays.fill(row, left, right, noData.orElse(0));
                continue;
            }
            ByteBuffer block = blocks.computeIfAbsent(index, this::decodeBlock);
            for (int x = left; x < right; x++) {
                int pixel = y % blockHeight * blockWidth + x - left;
                row[x] = sample(block, (pixel * bandsPerBlock + band % bandsPerBlock) * sampleBytes);
            }
        }
    }

    private double sample(ByteBuffer block, int at) {
        long bits = bits(block, at);
        return switch (type) {
            case SIGNED -> (double) bits;
            case UNSIGNED -> (double) (bits & -1L >>> (Long.SIZE - Byte.SIZE * sampleBytes));
            case FLOAT ->
                switch (sampleBytes) {
                    case Double.BYTES -> Double.longBitsToDouble(bits);
                    case Float.BYTES -> Float.intBitsToFloat((int) bits);
                    default -> ImageSamples.halfToFloat((int) bits);
                };
        };
    }

    private long bits(ByteBuffer block, int at) {
        return switch (sampleBytes) {
            case Byte.BYTES -> block.get(at);
            case Short.BYTES -> block.getShort(at);
            case Integer.BYTES -> block.getInt(at);
            default -> block.getLong(at);
        };
    }

    private ByteBuffer decodeBlock(int index) {
        int rowBytes = blockWidth * bandsPerBlock * sampleBytes;
        int rows = Math.min(blockHeight, layout.height() - blockRow * blockHeight);
        byte[] bytes = decompress((int) offsets[index], (int) lengths[index], rowBytes, rows);
        ByteBuffer block = ByteBuffer.wrap(bytes).order(tags.order());
        for (int start = 0; start < bytes.length; start += rowBytes) {
            if (predictor == HORIZONTAL_PREDICTOR) {
                sumSamples(block, start, rowBytes);
            } else if (predictor == FLOAT_PREDICTOR) {
                sumFloatBytes(bytes, start, rowBytes);
            }
        }
        return predictor == FLOAT_PREDICTOR ? block.order(ByteOrder.BIG_ENDIAN) : block;
    }

    /** Undoes the predictor of TIFF 6.0, section 14, in one row. */
    private void sumSamples(ByteBuffer block, int start, int rowBytes) {
        int pixelBytes = bandsPerBlock * sampleBytes;
        for (int at = start + pixelBytes; at < start + rowBytes; at += sampleBytes) {
            long sum = bits(block, at) + bits(block, at - pixelBytes);
            switch (sampleBytes) {
                case Byte.BYTES -> block.put(at, (byte) sum);
                case Short.BYTES -> block.putShort(at, (short) sum);
                case Integer.BYTES -> block.putInt(at, (int) sum);
                default -> block.putLong(at, sum);
            }
        }
    }

    /** Undoes the predictor of Adobe's TIFF Technical Note 3 in one row, which leaves it big-endian. */
    private void sumFloatBytes(byte[] bytes, int start, int rowBytes) {
        byte[] sums = Arrays.copyOfRange(bytes, start, start + rowBytes);
        for (int at = bandsPerBlock; at < rowBytes; at++) {
            sums[at] += sums[at - bandsPerBlock];
        }
        int samples = rowBytes / sampleBytes;
        for (int at = 0; at < rowBytes; at++) {
            bytes[start + at] = sums[at % sampleBytes * samples + at / sampleBytes];
        }
    }

    private byte[] decompress(int offset, int length, int rowBytes, int rows) {
        int size = rowBytes * rows;
        if (size > length * (compression == UNCOMPRESSED ? 1 : MAX_COMPRESSION_RATIO)) {
            throw file.cutShort();
        }
        if (compression == UNCOMPRESSED) {
            return Arrays.copyOfRange(file.bytes(), offset, offset + size);
        }
        if (!DEFLATE.contains(compression)) {
            return decompressWithFfmpeg(offset, length, rowBytes, rows);
        }
        byte[] bytes = file.inflate(offset, length, size);
        if (bytes.length < size) {
            throw file.cutShort();
        }
        return bytes;
    }

    /** Decompresses one block by wrapping it as an 8-bit grey TIFF file for FFmpeg. */
    private byte[] decompressWithFfmpeg(int offset, int length, int rowBytes, int rows) {
        int headerBytes = 8;
        Map<Integer, Integer> entries = new TreeMap<>(Map.of(
                TiffDirectory.WIDTH, rowBytes,
                TiffDirectory.HEIGHT, rows,
                TiffDirectory.BITS_PER_SAMPLE, Byte.SIZE,
                TiffDirectory.COMPRESSION, compression,
                TiffDirectory.PHOTOMETRIC, GREY,
                TiffDirectory.STRIP_OFFSETS, headerBytes,
                TiffDirectory.ROWS_PER_STRIP, rows,
                TiffDirectory.STRIP_BYTE_COUNTS, length));
        ByteBuffer tiff = ByteBuffer.allocate(headerBytes + length + Short.BYTES + 12 * entries.size() + Integer.BYTES)
                .put("MM\0*".getBytes(StandardCharsets.US_ASCII))
                .putInt(headerBytes + length)
                .put(file.bytes(), offset, length)
                .putShort((short) entries.size());
        // Each entry is one value of type 4, a 32-bit number.
        entries.forEach((tag, value) ->
                tiff.putShort(tag.shortValue()).putShort((short) 4).putInt(1).putInt(value));
        try (Handles handles = new Handles()) {
            ImageLayout grey = new ImageLayout(rowBytes, rows, ExifOrientation.UPRIGHT, tiff.capacity(), false);
            return new DecodedImage(handles, file, tiff.array(), grey, Map.of()).bytes(rowBytes);
        }
    }
}
