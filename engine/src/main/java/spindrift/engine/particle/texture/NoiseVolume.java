package spindrift.engine.particle.texture;

import java.util.stream.IntStream;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;

/** A table of tiling 3D noise with a feature size of 1, which is quicker to read than to compute. */
final class NoiseVolume {
    private static final int SIDE = 64;
    private static final int FEATURES = 6;
    private static final float TEXELS_PER_UNIT = (float) SIDE / FEATURES;

    /** Keeps coordinates positive, so that a cast rounds them down. */
    private static final float OFFSET = 16 * SIDE;

    private final float[] values = new float[SIDE * SIDE * SIDE];

    private interface NoiseField {
        double at(double x, double y, double z);
    }

    private NoiseVolume(NoiseField field) {
        double unit = 1 / TEXELS_PER_UNIT;
        IntStream.range(0, values.length).parallel().forEach(i -> {
            int row = i / SIDE % SIDE;
            int slice = i / (SIDE * SIDE);
            values[i] = (float) field.at(i % SIDE * unit, row * unit, slice * unit);
        });
    }

    /** Returns gradient noise, of about -1 to 1. */
    static NoiseVolume gradient() {
        return new NoiseVolume((x, y, z) -> Noise.gradient(1, x, y, z, FEATURES));
    }

    /** Returns Worley's noise: the squared distance to the nearest feature point, which makes round lumps. */
    static NoiseVolume cellular() {
        RandomStream random = new RandomStream(2);
        Vec3[] points = IntStream.range(0, FEATURES * FEATURES * FEATURES)
                .mapToObj(i -> new Vec3(random.unit(), random.unit(), random.unit()))
                .toArray(Vec3[]::new);
        return new NoiseVolume((x, y, z) -> {
            double nearest = 1;
            for (int neighbour = 0; neighbour < 27; neighbour++) {
                int i = (int) x + neighbour % 3 - 1;
                int j = (int) y + neighbour / 3 % 3 - 1;
                int k = (int) z + neighbour / 9 - 1;
                Vec3 point = points[(wrapped(k) * FEATURES + wrapped(j)) * FEATURES + wrapped(i)];
                double dx = i + point.x() - x;
                double dy = j + point.y() - y;
                double dz = k + point.z() - z;
                nearest = Math.min(nearest, dx * dx + dy * dy + dz * dz);
            }
            return nearest;
        });
    }

    private static int wrapped(int cell) {
        return (cell + FEATURES) % FEATURES;
    }

    /** Returns the noise at a point, interpolated trilinearly. */
    float at(float x, float y, float z) {
        float u = x * TEXELS_PER_UNIT + OFFSET;
        float v = y * TEXELS_PER_UNIT + OFFSET;
        float w = z * TEXELS_PER_UNIT + OFFSET;
        int left = (int) u & (SIDE - 1);
        int right = (left + 1) & (SIDE - 1);
        int low = ((int) v & (SIDE - 1)) * SIDE;
        int high = (low + SIDE) & (SIDE * SIDE - 1);
        int near = ((int) w & (SIDE - 1)) * SIDE * SIDE;
        int far = (near + SIDE * SIDE) & (values.length - 1);
        u -= (int) u;
        v -= (int) v;
        w -= (int) w;
        float nearLow = mix(values[near + low + left], values[near + low + right], u);
        float nearHigh = mix(values[near + high + left], values[near + high + right], u);
        float farLow = mix(values[far + low + left], values[far + low + right], u);
        float farHigh = mix(values[far + high + left], values[far + high + right], u);
        return mix(mix(nearLow, nearHigh, v), mix(farLow, farHigh, v), w);
    }

    private static float mix(float from, float to, float share) {
        return from + (to - from) * share;
    }
}
