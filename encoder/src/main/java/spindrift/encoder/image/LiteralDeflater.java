package spindrift.encoder.image;

import com.google.common.primitives.Ints;
import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.Arrays;
import java.util.Comparator;
import java.util.PriorityQueue;
import java.util.stream.IntStream;

/**
 * A Deflate (RFC 1951) compressor that uses Huffman coding only. Dithered frames have no repeats to find, so it
 * compresses them better than zlib's fastest level, in a fraction of the time that zlib takes in any mode.
 */
final class LiteralDeflater {
    private static final int END_OF_BLOCK = 256;
    private static final int SYMBOLS = 257;
    private static final int MAX_CODE_BITS = 15;

    /** A code's length is stored in the low bits of its table entry, and as this many plain bits in the header. */
    private static final int LENGTH_BITS = 4;

    private static final int LENGTH_MASK = (1 << LENGTH_BITS) - 1;
    private static final int STORED_BLOCK = 0;
    private static final int DYNAMIC_BLOCK = 2;
    private static final int FRAMING_BYTES = 256;

    /** Above this length, the codes are made from a sample of the bytes. Its step shares no factor with a pixel's size. */
    private static final int SAMPLED_BYTES = 1 << 16;

    private static final int SAMPLING_STEP = 7;

    private final ByteBuffer out;
    private int position;
    private long pending;
    private int pendingBits;

    private record HuffmanNode(long weight, int index) {}

    private LiteralDeflater(int capacity) {
        out = ByteBuffer.allocate(capacity).order(ByteOrder.LITTLE_ENDIAN);
    }

    /** Compresses to byte-aligned blocks, so that results can be concatenated. {@code last} ends the stream. */
    static byte[] deflate(byte[] raw, boolean last) {
        long[] counts = new long[SYMBOLS];
        int step = raw.length > SAMPLED_BYTES ? SAMPLING_STEP : 1;
        for (int i = 0; i < raw.length; i += step) {
            counts[raw[i] & 0xff]++;
        }
        int[] lengths = codeLengths(counts);
        int mostBytes = (int) ((long) raw.length * Ints.max(lengths) / Byte.SIZE);
        return new LiteralDeflater(mostBytes + FRAMING_BYTES).write(raw, lengths, last);
    }

    private byte[] write(byte[] raw, int[] lengths, boolean last) {
        int[] table = canonicalCodes(lengths);
        writeHeader(lengths);
        int next = 0;
        // Three codes fit in a long beside the pending bits, and need only one store.
        for (; next + 2 < raw.length; next += 3) {
            int first = table[raw[next] & 0xff];
            int second = table[raw[next + 1] & 0xff];
            int third = table[raw[next + 2] & 0xff];
            int twoBits = (first & LENGTH_MASK) + (second & LENGTH_MASK);
            long two = first >> LENGTH_BITS | (long) (second >> LENGTH_BITS) << (first & LENGTH_MASK);
            put(two | (long) (third >> LENGTH_BITS) << twoBits, twoBits + (third & LENGTH_MASK));
        }
        for (; next < raw.length; next++) {
            put(table[raw[next] & 0xff] >> LENGTH_BITS, lengths[raw[next] & 0xff]);
        }
        put(table[END_OF_BLOCK] >> LENGTH_BITS, lengths[END_OF_BLOCK]);
        // An empty stored block: padding to a byte, a length of 0, and its complement.
        put(STORED_BLOCK << 1 | (last ? 1 : 0), 3);
        put(0, -pendingBits & 7);
        put(0, Short.SIZE);
        put(0xffff, Short.SIZE);
        return Arrays.copyOf(out.array(), position);
    }

    /** Writes the header of section 3.2.7, with no run lengths, and two unused distance codes to complete the set. */
    private void writeHeader(int[] lengths) {
        int lengthCodes = 19;
        int runLengthCodes = 3;
        put(DYNAMIC_BLOCK << 1, 3);
        put(0, 5);
        put(1, 5);
        put(lengthCodes - 4, 4);
        for (int code = 0; code < lengthCodes; code++) {
            put(code < runLengthCodes ? 0 : LENGTH_BITS, 3);
        }
        IntStream.concat(Arrays.stream(lengths), IntStream.of(1, 1))
                .forEach(length -> put(reversed(length, LENGTH_BITS), LENGTH_BITS));
    }

    /** Appends bits. It stores on every call, because a branch on noisy data cannot be predicted. */
    private void put(long bits, int count) {
        long all = pending | bits << pendingBits;
        int total = pendingBits + count;
        out.putLong(position, all);
        position += total >> 3;
        pending = all >>> (total & ~7);
        pendingBits = total & 7;
    }

    /** Returns a code length for every symbol. The counts are flattened until the longest code fits. */
    private static int[] codeLengths(long[] counts) {
        for (int shift = 0; ; shift++) {
            int[] lengths = huffmanDepths(counts, shift);
            if (Arrays.stream(lengths).allMatch(length -> length <= MAX_CODE_BITS)) {
                return lengths;
            }
        }
    }

    private static int[] huffmanDepths(long[] counts, int shift) {
        PriorityQueue<HuffmanNode> roots = new PriorityQueue<>(
                Comparator.comparingLong(HuffmanNode::weight).thenComparingInt(HuffmanNode::index));
        for (int symbol = 0; symbol < SYMBOLS; symbol++) {
            roots.add(new HuffmanNode((counts[symbol] >> shift) + 1, symbol));
        }
        int[] parents = new int[2 * SYMBOLS - 1];
        for (int parent = SYMBOLS; parent < parents.length; parent++) {
            HuffmanNode first = roots.remove();
            HuffmanNode second = roots.remove();
            parents[first.index()] = parent;
            parents[second.index()] = parent;
            roots.add(new HuffmanNode(first.weight() + second.weight(), parent));
        }
        int[] depths = new int[parents.length];
        for (int node = parents.length - 2; node >= 0; node--) {
            depths[node] = depths[parents[node]] + 1;
        }
        return Arrays.copyOf(depths, SYMBOLS);
    }

    /** Returns the canonical Huffman codes of section 3.2.2, each with its length. */
    private static int[] canonicalCodes(int[] lengths) {
        int[] table = new int[SYMBOLS];
        int code = 0;
        for (int length = 1; length <= MAX_CODE_BITS; length++) {
            for (int symbol = 0; symbol < SYMBOLS; symbol++) {
                if (lengths[symbol] == length) {
                    table[symbol] = reversed(code++, length) << LENGTH_BITS | length;
                }
            }
            code <<= 1;
        }
        return table;
    }

    private static int reversed(int code, int length) {
        return Integer.reverse(code) >>> (Integer.SIZE - length);
    }
}
