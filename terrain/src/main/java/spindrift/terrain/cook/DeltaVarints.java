package spindrift.terrain.cook;

import java.nio.ByteBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;

/** Encodes and decodes integer arrays as zigzag variable-length deltas. */
final class DeltaVarints {
    private static final int LOW_BITS = 7;
    private static final int MORE = 1 << LOW_BITS;

    /** Each delta is from the value this far back, which suits both triples and smooth rows. */
    private static final int STRIDE = 3;

    private DeltaVarints() {}

    static byte[] pack(List<int[]> arrays) {
        ByteBuffer bytes = ByteBuffer.allocate(
                5 * arrays.stream().mapToInt(array -> array.length + 1).sum());
        for (int[] array : arrays) {
            put(bytes, array.length);
            for (int i = 0; i < array.length; i++) {
                put(bytes, array[i] - (i < STRIDE ? 0 : array[i - STRIDE]));
            }
        }
        return Arrays.copyOf(bytes.array(), bytes.position());
    }

    static List<int[]> unpack(byte[] packed) {
        ByteBuffer bytes = ByteBuffer.wrap(packed);
        List<int[]> arrays = new ArrayList<>();
        while (bytes.hasRemaining()) {
            int[] array = new int[take(bytes)];
            for (int i = 0; i < array.length; i++) {
                array[i] = take(bytes) + (i < STRIDE ? 0 : array[i - STRIDE]);
            }
            arrays.add(array);
        }
        return arrays;
    }

    private static void put(ByteBuffer bytes, int value) {
        int rest = (value << 1) ^ (value >> 31);
        while ((rest >>> LOW_BITS) != 0) {
            bytes.put((byte) (rest | MORE));
            rest >>>= LOW_BITS;
        }
        bytes.put((byte) rest);
    }

    private static int take(ByteBuffer bytes) {
        int folded = 0;
        int next = MORE;
        for (int shift = 0; (next & MORE) != 0; shift += LOW_BITS) {
            next = bytes.get();
            folded |= (next & (MORE - 1)) << shift;
        }
        return (folded >>> 1) ^ -(folded & 1);
    }
}
