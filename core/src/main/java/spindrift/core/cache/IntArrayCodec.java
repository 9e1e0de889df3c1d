package spindrift.core.cache;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.nio.IntBuffer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import spindrift.core.math.Scalars;

/** Packs arrays of 32-bit values into one byte array for a {@link BakeCache}, and unpacks them. */
public final class IntArrayCodec {
    private IntArrayCodec() {}

    public static byte[] pack(List<int[]> arrays) {
        int words = arrays.stream().mapToInt(array -> array.length + 1).sum();
        ByteBuffer bytes = ByteBuffer.allocate(words * Integer.BYTES).order(ByteOrder.LITTLE_ENDIAN);
        IntBuffer ints = bytes.asIntBuffer();
        arrays.forEach(array -> ints.put(array.length).put(array));
        return bytes.array();
    }

    public static List<int[]> unpack(byte[] bytes) {
        IntBuffer ints = ByteBuffer.wrap(bytes).order(ByteOrder.LITTLE_ENDIAN).asIntBuffer();
        List<int[]> arrays = new ArrayList<>();
        while (ints.hasRemaining()) {
            int[] array = new int[ints.get()];
            ints.get(array);
            arrays.add(array);
        }
        return arrays;
    }

    public static int[] bitsOf(float[] values) {
        int[] bits = new int[values.length];
        Arrays.setAll(bits, i -> Float.floatToRawIntBits(values[i]));
        return bits;
    }

    public static float[] floatsOf(int[] bits) {
        float[] values = new float[bits.length];
        // A bulk copy, since a loop would run once, before it is compiled.
        ByteBuffer bytes = ByteBuffer.allocate(bits.length * Integer.BYTES).order(ByteOrder.nativeOrder());
        bytes.asIntBuffer().put(bits);
        bytes.asFloatBuffer().get(values);
        return values;
    }

    /** Packs four numbers from 0 to 1 into the bytes of one int, lowest byte first. */
    public static int packUnorm4x8(double x, double y, double z, double w) {
        return byteOf(x) | byteOf(y) << 8 | byteOf(z) << 16 | byteOf(w) << 24;
    }

    private static int byteOf(double value) {
        return (int) (Scalars.clamp(value, 0, 1) * 255 + 0.5);
    }
}
