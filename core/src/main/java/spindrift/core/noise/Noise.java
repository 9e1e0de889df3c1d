package spindrift.core.noise;

import spindrift.core.math.Vec3;

/** Perlin gradient noise and Worley cellular noise, computed from hashes with no tables. */
public final class Noise {
    /** The period of noise that need not tile. */
    public static final int NO_PERIOD = 1 << 30;

    private Noise() {}

    /** Returns gradient noise of about -1 to 1, with a feature size of 1. */
    public static double gradient(int seed, double x, double y, double z) {
        return gradient(seed, x, y, z, NO_PERIOD);
    }

    /** Returns gradient noise that repeats after {@code period} units along each axis. */
    public static double gradient(int seed, double x, double y, double z, int period) {
        int cellX = (int) Math.floor(x);
        int cellY = (int) Math.floor(y);
        int cellZ = (int) Math.floor(z);
        double easeX = ease(x - cellX);
        double easeY = ease(y - cellY);
        double easeZ = ease(z - cellZ);
        double sum = 0;
        for (int corner = 0; corner < 8; corner++) {
            int i = corner & 1;
            int j = (corner >> 1) & 1;
            int k = corner >> 2;
            double weight = (i == 0 ? 1 - easeX : easeX) * (j == 0 ? 1 - easeY : easeY) * (k == 0 ? 1 - easeZ : easeZ);
            if (weight > 0) {
                int bits = lattice(seed, cellX + i, cellY + j, cellZ + k, period);
                sum += weight
                        * ((field(bits, 0) - 0.5) * (x - cellX - i)
                                + (field(bits, 1) - 0.5) * (y - cellY - j)
                                + (field(bits, 2) - 0.5) * (z - cellZ - k));
            }
        }
        return 3.2 * sum;
    }

    /** Sums octaves of gradient noise that tile the unit cube. The first has {@code cells} features a side. */
    public static double fractal(int seed, Vec3 point, int cells, int octaves, double gain) {
        double sum = 0;
        double amplitude = 1;
        for (int octave = 0; octave < octaves; octave++) {
            int period = cells << octave;
            // Noise is 0 at lattice points, so each octave is shifted to keep those from lining up.
            double shift = 0.37 * (octave + 1);
            Vec3 at = point.times(period);
            sum += amplitude * gradient(seed + octave, at.x() + shift, at.y() + shift, at.z(), period);
            amplitude *= gain;
        }
        return sum;
    }

    /** Returns Worley noise that tiles the unit square, with {@code cells} feature points a side. */
    public static Nearest cells(int seed, double x, double y, int cells) {
        int cellX = (int) Math.floor(x * cells);
        int cellY = (int) Math.floor(y * cells);
        double first = Double.MAX_VALUE;
        double second = Double.MAX_VALUE;
        for (int j = cellY - 1; j <= cellY + 1; j++) {
            for (int i = cellX - 1; i <= cellX + 1; i++) {
                int bits = lattice(seed, i, j, 0, cells);
                double dx = i + field(bits, 0) - x * cells;
                double dy = j + field(bits, 1) - y * cells;
                // A random distance offset for each point bends the borders and varies the cells' sizes.
                double distance = Math.sqrt(dx * dx + dy * dy) + 0.2 * field(bits, 2);
                second = Math.min(second, Math.max(first, distance));
                first = Math.min(first, distance);
            }
        }
        return new Nearest(first, second);
    }

    private static int lattice(int seed, int x, int y, int z, int period) {
        return Hash.hash32(seed * 0x2545F491
                + Math.floorMod(x, period) * 0x8DA6B343
                + Math.floorMod(y, period) * 0xD8163841
                + Math.floorMod(z, period) * 0xCB1AB31F);
    }

    /** Extracts one of three 10-bit fields from a hash, as a number from 0 to 1. */
    private static double field(int bits, int index) {
        return ((bits >>> (10 * index)) & 1023) / 1023.0;
    }

    private static double ease(double t) {
        return t * t * t * (t * (t * 6 - 15) + 10);
    }

    /** The distances, in cells, to the two nearest feature points. They are equal on a cell border. */
    public record Nearest(double first, double second) {}
}
