package spindrift.titles.text;

import java.io.ByteArrayOutputStream;
import java.io.DataOutputStream;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.Objects;

/** Rebuilds the glyf, loca and hmtx tables from their WOFF2 transforms, by sections 5.1 to 5.4 of the specification. */
final class Woff2Glyphs {
    private static final int STREAM_COUNT = 7;
    private static final int STREAMS_AT = 8 + STREAM_COUNT * Integer.BYTES;
    private static final int LOCA_FORMAT_IN_HEAD = 50;
    private static final int METRIC_COUNT_IN_HHEA = 34;
    private static final int BOX_BYTES = 8;
    private static final int MAX_POINTS = 0x10000;
    private static final int ON_CURVE = 1;
    private static final int OVERLAPS = 0x40;
    private static final int WORD_ARGUMENTS = 1;
    private static final int ONE_SCALE = 8;
    private static final int MORE_COMPONENTS = 0x20;
    private static final int TWO_SCALES = 0x40;
    private static final int MATRIX = 0x80;
    private static final int HAS_INSTRUCTIONS = 0x100;

    /** One point's offset from the one before. */
    private record PointDelta(int x, int y, boolean onCurve) {}

    private final int count;
    private final ByteBuffer contourCounts;
    private final ByteBuffer pointCounts;
    private final ByteBuffer pointFlags;
    private final ByteBuffer coordinates;
    private final ByteBuffer components;
    private final ByteBuffer boxes;
    private final ByteBuffer instructions;

    /** Has a bit for each glyph, or is empty. */
    private final ByteBuffer overlapBits;

    private final ByteArrayOutputStream glyf = new ByteArrayOutputStream();
    private final DataOutputStream out = new DataOutputStream(glyf);

    private Woff2Glyphs(ByteBuffer table) {
        count = table.getChar(4);
        List<ByteBuffer> streams = new ArrayList<>();
        int at = STREAMS_AT;
        for (int index = 0; index < STREAM_COUNT; index++) {
            int length = table.getInt(8 + index * Integer.BYTES);
            streams.add(table.slice(at, length));
            at += length;
        }
        contourCounts = streams.get(0);
        pointCounts = streams.get(1);
        pointFlags = streams.get(2);
        coordinates = streams.get(3);
        components = streams.get(4);
        // The boxes follow a bit for each glyph that has one.
        boxes = streams.get(5).position((count + Integer.SIZE - 1) / Integer.SIZE * Integer.BYTES);
        instructions = streams.get(6);
        overlapBits = table.slice(at, (table.getChar(2) & 1) == 0 ? 0 : table.limit() - at);
    }

    /** Replaces the transformed tables. A damaged one throws {@link IOException}, or what {@link ByteBuffer} throws. */
    static void restore(Map<String, byte[]> tables, boolean metricsTransformed) throws IOException {
        Woff2Glyphs glyphs = new Woff2Glyphs(table(tables, "glyf"));
        byte[] loca = new byte[Integer.BYTES * (glyphs.count + 1)];
        ByteBuffer offsets = ByteBuffer.wrap(loca).putInt(0);
        for (int index = 0; index < glyphs.count; index++) {
            int contours = glyphs.contourCounts.getShort();
            if (contours > 0) {
                glyphs.writeSimple(index, contours);
            } else if (contours < 0) {
                glyphs.writeComposite();
            }
            offsets.putInt(glyphs.glyf.size());
        }
        tables.put("glyf", glyphs.glyf.toByteArray());
        tables.put("loca", loca);
        table(tables, "head").putShort(LOCA_FORMAT_IN_HEAD, (short) 1);
        if (metricsTransformed) {
            tables.put("hmtx", metrics(tables, glyphs.count));
        }
    }

    private static ByteBuffer table(Map<String, byte[]> tables, String tag) throws IOException {
        byte[] bytes = tables.get(tag);
        if (bytes == null) {
            throw new IOException("No " + tag + " table");
        }
        return ByteBuffer.wrap(bytes);
    }

    /** A left bearing that the transform left out is the glyph's least x. */
    private static byte[] metrics(Map<String, byte[]> tables, int count) throws IOException {
        int advances = Math.min(count, table(tables, "hhea").getChar(METRIC_COUNT_IN_HHEA));
        ByteBuffer loca = table(tables, "loca");
        ByteBuffer glyf = table(tables, "glyf");
        ByteBuffer packed = table(tables, "hmtx").position(1 + Short.BYTES * advances);
        byte[] bytes = new byte[Short.BYTES * (advances + count)];
        ByteBuffer hmtx = ByteBuffer.wrap(bytes);
        for (int index = 0; index < count; index++) {
            if (index < advances) {
                hmtx.putShort(packed.getShort(1 + Short.BYTES * index));
            }
            int start = loca.getInt();
            if ((packed.get(0) & (index < advances ? 1 : 2)) == 0) {
                hmtx.putShort(packed.getShort());
            } else {
                hmtx.putShort(start == loca.getInt(loca.position()) ? 0 : glyf.getShort(start + Short.BYTES));
            }
        }
        return bytes;
    }

    private void writeSimple(int index, int contours) throws IOException {
        List<PointDelta> steps = new ArrayList<>();
        int[] lastPoints = new int[contours];
        for (int contour = 0; contour < contours; contour++) {
            for (int left = packedShort(pointCounts); left > 0; left--) {
                steps.add(step(pointFlags.get()));
            }
            lastPoints[contour] = Objects.checkIndex(steps.size() - 1, MAX_POINTS);
        }
        out.writeShort(contours);
        if (bit(boxes, index)) {
            copy(boxes, BOX_BYTES);
        } else {
            writeBox(steps);
        }
        for (int last : lastPoints) {
            out.writeShort(last);
        }
        writeInstructions();
        boolean overlaps = overlapBits.hasRemaining() && bit(overlapBits, index);
        for (int point = 0; point < steps.size(); point++) {
            out.writeByte((steps.get(point).onCurve() ? ON_CURVE : 0) | (overlaps && point == 0 ? OVERLAPS : 0));
        }
        for (PointDelta step : steps) {
            out.writeShort(step.x());
        }
        for (PointDelta step : steps) {
            out.writeShort(step.y());
        }
    }

    private void writeBox(List<PointDelta> steps) throws IOException {
        int[] xs = steps.stream().mapToInt(PointDelta::x).toArray();
        int[] ys = steps.stream().mapToInt(PointDelta::y).toArray();
        Arrays.parallelPrefix(xs, Integer::sum);
        Arrays.parallelPrefix(ys, Integer::sum);
        out.writeShort(Arrays.stream(xs).min().orElseThrow());
        out.writeShort(Arrays.stream(ys).min().orElseThrow());
        out.writeShort(Arrays.stream(xs).max().orElseThrow());
        out.writeShort(Arrays.stream(ys).max().orElseThrow());
    }

    private void writeComposite() throws IOException {
        out.writeShort(-1);
        copy(boxes, BOX_BYTES);
        boolean hasInstructions = false;
        int flags;
        do {
            flags = components.getChar();
            out.writeShort(flags);
            int scales = (flags & ONE_SCALE) != 0 ? 1 : (flags & TWO_SCALES) != 0 ? 2 : (flags & MATRIX) != 0 ? 4 : 0;
            copy(components, Short.BYTES * (1 + ((flags & WORD_ARGUMENTS) == 0 ? 1 : 2) + scales));
            hasInstructions |= (flags & HAS_INSTRUCTIONS) != 0;
        } while ((flags & MORE_COMPONENTS) != 0);
        if (hasInstructions) {
            writeInstructions();
        }
    }

    private void writeInstructions() throws IOException {
        int length = packedShort(coordinates);
        out.writeShort(length);
        copy(instructions, length);
    }

    /** Decodes one triplet, by the table of section 5.2. */
    private PointDelta step(byte flag) {
        int kind = flag & 0x7f;
        int first = coordinates.get() & 0xff;
        int x;
        int y;
        if (kind < 20) {
            int size = kind % 10 / 2 * 256 + first;
            int signed = kind % 2 == 0 ? -size : size;
            return new PointDelta(kind < 10 ? 0 : signed, kind < 10 ? signed : 0, flag >= 0);
        } else if (kind < 84) {
            x = 1 + (kind - 20) / 16 * 16 + first / 16;
            y = 1 + (kind - 20) / 4 % 4 * 16 + first % 16;
        } else if (kind < 120) {
            x = 1 + (kind - 84) / 12 * 256 + first;
            y = 1 + (kind - 84) / 4 % 3 * 256 + (coordinates.get() & 0xff);
        } else if (kind < 124) {
            int both = first << 16 | coordinates.getChar();
            x = both >> 12;
            y = both & 0xfff;
        } else {
            x = first << 8 | (coordinates.get() & 0xff);
            y = coordinates.getChar();
        }
        return new PointDelta((kind & 1) == 0 ? -x : x, (kind & 2) == 0 ? -y : y, flag >= 0);
    }

    /** Reads the specification's 255UInt16. */
    private static int packedShort(ByteBuffer stream) {
        int code = stream.get() & 0xff;
        return switch (code) {
            case 253 -> stream.getChar();
            case 254 -> 2 * 253 + (stream.get() & 0xff);
            case 255 -> 253 + (stream.get() & 0xff);
            default -> code;
        };
    }

    private static boolean bit(ByteBuffer bits, int index) {
        return (bits.get(index / Byte.SIZE) & (0x80 >> (index % Byte.SIZE))) != 0;
    }

    private void copy(ByteBuffer from, int length) throws IOException {
        byte[] bytes = new byte[length];
        from.get(bytes);
        out.write(bytes);
    }
}
