package spindrift.terrain.shape;

import spindrift.core.math.Vec2;
import spindrift.core.noise.Noise;

/** The smooth unions and noise functions that island shapes are built with. */
final class ShapeMath {
    private ShapeMath() {}

    /** Quilez's quadratic smooth minimum, which rounds over about {@code width}. */
    static double smoothMin(double first, double second, double width) {
        double overlap = Math.max(width - Math.abs(first - second), 0) / width;
        return Math.min(first, second) - overlap * overlap * width / 4;
    }

    static double smoothMax(double first, double second, double width) {
        return -smoothMin(-first, -second, width);
    }

    /** Returns noise of about -1 to 1, with features of the given size. */
    static double noise(int seed, Vec2 pointM, double sizeM) {
        return 1.35 * Noise.gradient(seed, pointM.x() / sizeM + 0.31, pointM.z() / sizeM + 0.73, 0);
    }

    /** Sums octaves of noise, each rotated from the last and of half its size and amplitude. */
    static double fractal(int seed, Vec2 pointM, double sizeM, int octaves) {
        double sum = 0;
        double weight = 1;
        Vec2 point = pointM;
        for (int octave = 0; octave < octaves; octave++) {
            sum += weight * noise(seed + octave, point, sizeM);
            point = new Vec2(1.6 * point.x() + 1.2 * point.z(), 1.6 * point.z() - 1.2 * point.x());
            weight *= 0.5;
        }
        return sum;
    }
}
