package spindrift.world.render.chart;

import spindrift.core.math.Scalars;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/** Generates a tile of rag paper's fibres. */
final class PaperTexture {
    static final int SIDE = 1024;

    private static final int FIBRES = 60_000;

    /** The fraction of the fibres that are dark enough to see as flecks. */
    private static final double DARK_FIBRES = 0.006;

    private PaperTexture() {}

    /** Returns texels with the relief's slope east and south in red and green, its height in blue and flecks in alpha. */
    static byte[] generate() {
        RandomStream random = new RandomStream(Hash.of(0, "paper"));
        float[] heights = new float[SIDE * SIDE];
        float[] flecks = new float[SIDE * SIDE];
        for (int fibre = 0; fibre < FIBRES; fibre++) {
            double x = random.between(0, SIDE);
            double y = random.between(0, SIDE);
            double angle = random.between(0, Scalars.TAU);
            double bend = 0.035 * random.gaussian();
            double weight = random.between(-1, 1);
            boolean dark = random.unit() < DARK_FIBRES;
            int length = 8 + random.below(44);
            for (int step = 0; step < length; step++) {
                angle += bend + random.between(-0.12, 0.12);
                x += Math.cos(angle);
                y += Math.sin(angle);
                splat(
                        dark ? flecks : heights,
                        x,
                        y,
                        (dark ? Math.abs(weight) : weight) * Math.sin(Math.PI * step / length));
            }
        }
        byte[] rgba = new byte[4 * SIDE * SIDE];
        for (int y = 0; y < SIDE; y++) {
            for (int x = 0; x < SIDE; x++) {
                int index = indexOf(x, y);
                rgba[4 * index] = level(0.5 + 0.2 * (heights[indexOf(x + 1, y)] - heights[indexOf(x - 1, y)]));
                rgba[4 * index + 1] = level(0.5 + 0.2 * (heights[indexOf(x, y + 1)] - heights[indexOf(x, y - 1)]));
                rgba[4 * index + 2] = level(0.5 + 0.3 * heights[index]);
                rgba[4 * index + 3] = level(flecks[index]);
            }
        }
        return rgba;
    }

    private static void splat(float[] values, double x, double y, double amount) {
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        for (int corner = 0; corner < 4; corner++) {
            double share = (1 - Math.abs(left + corner % 2 - x)) * (1 - Math.abs(top + (corner >> 1) - y));
            values[indexOf(left + corner % 2, top + (corner >> 1))] += (float) (amount * share);
        }
    }

    private static int indexOf(int x, int y) {
        return (y & (SIDE - 1)) * SIDE + (x & (SIDE - 1));
    }

    private static byte level(double value) {
        return (byte) Math.round(255 * Scalars.clamp(value, 0, 1));
    }
}
