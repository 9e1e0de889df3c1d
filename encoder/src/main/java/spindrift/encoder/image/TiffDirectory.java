package spindrift.encoder.image;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.OptionalDouble;
import java.util.stream.Collectors;

/** The tags of one image in a TIFF or BigTIFF file, or in EXIF data. An offset outside the data throws {@link IndexOutOfBoundsException}. */
final class TiffDirectory {
    static final int WIDTH = 256;
    static final int HEIGHT = 257;
    static final int BITS_PER_SAMPLE = 258;
    static final int COMPRESSION = 259;
    static final int PHOTOMETRIC = 262;
    static final int STRIP_OFFSETS = 273;
    static final int SAMPLES_PER_PIXEL = 277;
    static final int ROWS_PER_STRIP = 278;
    static final int STRIP_BYTE_COUNTS = 279;
    static final int PLANAR_CONFIGURATION = 284;
    static final int PREDICTOR = 317;
    static final int TILE_WIDTH = 322;
    static final int TILE_HEIGHT = 323;
    static final int TILE_OFFSETS = 324;
    static final int TILE_BYTE_COUNTS = 325;
    static final int EXTRA_SAMPLES = 338;
    static final int SAMPLE_FORMAT = 339;

    private static final int SUBFILE_TYPE = 254;
    private static final int ORIENTATION = 274;
    private static final int GDAL_NO_DATA = 42113;

    /** The size of a value, by the number of its field type. Only whole numbers and text are read. */
    private static final Map<Integer, Integer> VALUE_BYTES = Map.of(1, 1, 2, 1, 3, 2, 4, 4, 16, 8);

    private final ByteBuffer bytes;
    private final int offsetBytes;

    /** Where each tag's entry starts. */
    private final Map<Integer, Integer> entries = new HashMap<>();

    private final int end;

    /** Reads the first directory. */
    TiffDirectory(ByteBuffer bytes) {
        this(bytes.order(bytes.get(0) == 'I' ? ByteOrder.LITTLE_ENDIAN : ByteOrder.BIG_ENDIAN), offsetBytes(bytes));
    }

    private TiffDirectory(ByteBuffer bytes, int pointerAt) {
        this.bytes = bytes;
        offsetBytes = offsetBytes(bytes);
        int countBytes = offsetBytes == Long.BYTES ? Long.BYTES : Short.BYTES;
        int at = index(unsigned(pointerAt, offsetBytes));
        long count = unsigned(at, countBytes);
        at += countBytes;
        for (long entry = 0; entry < count; entry++) {
            entries.put((int) bytes.getChar(at), at);
            at += 2 * Short.BYTES + 2 * offsetBytes;
        }
        end = at;
    }

    static TiffDirectory first(ImageBytes file) {
        return new TiffDirectory(ByteBuffer.wrap(file.bytes()));
    }

    private static int offsetBytes(ByteBuffer bytes) {
        return bytes.getChar(2) == '+' ? Long.BYTES : Integer.BYTES;
    }

    ByteOrder order() {
        return bytes.order();
    }

    boolean has(int tag) {
        return entries.containsKey(tag);
    }

    /** Returns a tag's values, or none if it is absent. */
    long[] values(int tag) {
        Integer entry = entries.get(tag);
        Integer size = entry == null ? null : VALUE_BYTES.get((int) bytes.getChar(entry + Short.BYTES));
        if (entry == null || size == null) {
            return new long[0];
        }
        int count = index(unsigned(entry + 2 * Short.BYTES, offsetBytes));
        int inline = entry + 2 * Short.BYTES + offsetBytes;
        int start = (long) count * size <= offsetBytes ? inline : index(unsigned(inline, offsetBytes));
        Objects.checkFromIndexSize(start, (long) count * size, bytes.limit());
        long[] values = new long[count];
        Arrays.setAll(values, i -> unsigned(start + i * size, size));
        return values;
    }

    /** Returns a tag's first value. */
    int value(int tag, int absent) {
        long[] values = values(tag);
        return values.length == 0 ? absent : (int) Math.min(values[0], Integer.MAX_VALUE);
    }

    ExifOrientation orientation() {
        return new ExifOrientation(value(ORIENTATION, 1));
    }

    /** Returns the value that GDAL's tag gives to missing samples, if it is a finite number. */
    OptionalDouble noData() {
        String text = Arrays.stream(values(GDAL_NO_DATA))
                .mapToObj(letter -> Character.toString((char) letter))
                .collect(Collectors.joining())
                .trim();
        return text.matches("[-+]?\\d+(\\.\\d*)?([eE][-+]?\\d+)?")
                ? OptionalDouble.of(Double.parseDouble(text))
                : OptionalDouble.empty();
    }

    long[] blockOffsets() {
        return values(has(TILE_OFFSETS) ? TILE_OFFSETS : STRIP_OFFSETS);
    }

    long[] blockLengths() {
        return values(has(TILE_BYTE_COUNTS) ? TILE_BYTE_COUNTS : STRIP_BYTE_COUNTS);
    }

    ImageLayout layout(ImageBytes file) {
        long[] offsets = blockOffsets();
        long[] lengths = blockLengths();
        for (int block = 0; block < offsets.length; block++) {
            file.require(offsets[block], lengths[block]);
        }
        // A later directory is another page, unless it is marked as a thumbnail or a mask.
        boolean pages =
                unsigned(end, offsetBytes) != 0 && (new TiffDirectory(bytes, end).value(SUBFILE_TYPE, 0) & 5) == 0;
        return new ImageLayout(value(WIDTH, 0), value(HEIGHT, 0), orientation(), bytes.limit(), pages);
    }

    private int index(long offset) {
        return (int) Objects.checkIndex(offset, bytes.limit());
    }

    private long unsigned(int at, int size) {
        return switch (size) {
            case Byte.BYTES -> Byte.toUnsignedLong(bytes.get(at));
            case Short.BYTES -> bytes.getChar(at);
            case Integer.BYTES -> Integer.toUnsignedLong(bytes.getInt(at));
            default -> bytes.getLong(at);
        };
    }
}
