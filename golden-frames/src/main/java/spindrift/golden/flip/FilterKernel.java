package spindrift.golden.flip;

/**
 * An even or odd 1-D filter.
 *
 * <p>The loops in this package are short and index every array alike, because that is the only form that Java 17
 * compiles to vector instructions.
 */
final class FilterKernel {
    /** The weight below which a tap is dropped, because a float's rounding would lose it in a total of 1. */
    private static final double NEGLIGIBLE = 1e-8;

    /** The weights, from the centre outward. */
    private final float[] weights;

    private final boolean odd;

    FilterKernel(double[] weights, boolean odd) {
        int length = weights.length;
        while (length > 1 && Math.abs(weights[length - 1]) < NEGLIGIBLE) {
            length--;
        }
        this.weights = new float[length];
        for (int i = 0; i < length; i++) {
            this.weights[i] = (float) weights[i];
        }
        this.odd = odd;
    }

    int radius() {
        return weights.length - 1;
    }

    /** Filters across lines: {@code lines[middle + i]} is the picture at an offset of {@code i}. */
    void apply(float[][] lines, float[] out) {
        int middle = lines.length / 2;
        scale(lines[middle], weights[0], out);
        for (int i = 1; i < weights.length; i++) {
            if (odd) {
                addDifference(lines[middle + i], lines[middle - i], weights[i], out);
            } else {
                addSum(lines[middle + i], lines[middle - i], weights[i], out);
            }
        }
    }

    private static void scale(float[] line, float weight, float[] out) {
        for (int x = 0; x < out.length; x++) {
            out[x] = weight * line[x];
        }
    }

    private static void addSum(float[] after, float[] before, float weight, float[] out) {
        for (int x = 0; x < out.length; x++) {
            out[x] += weight * (after[x] + before[x]);
        }
    }

    private static void addDifference(float[] after, float[] before, float weight, float[] out) {
        for (int x = 0; x < out.length; x++) {
            out[x] += weight * (after[x] - before[x]);
        }
    }
}
