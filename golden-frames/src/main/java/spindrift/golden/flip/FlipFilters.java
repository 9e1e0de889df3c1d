package spindrift.golden.flip;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * FLIP's filters for one viewing distance: contrast sensitivity blurs, and edge and point detectors.
 *
 * @param wideShare how much of the yellow-blue blur is {@code yellowBlueWide}; the rest is {@code yellowBlueNarrow}
 * @param smooth the blur that a detector applies along its other axis
 */
record FlipFilters(
        FilterKernel luminance,
        FilterKernel redGreen,
        FilterKernel yellowBlueWide,
        FilterKernel yellowBlueNarrow,
        float wideShare,
        FilterKernel smooth,
        FilterKernel edge,
        FilterKernel point) {
    // The paper's Gaussian fits to contrast sensitivity: spreads b and amplitudes a.
    private static final double LUMINANCE_SPREAD = 0.0047;
    private static final double RED_GREEN_SPREAD = 0.0053;
    private static final double WIDE_SPREAD = 0.04;
    private static final double NARROW_SPREAD = 0.025;
    private static final double WIDE_AMPLITUDE = 34.1;
    private static final double NARROW_AMPLITUDE = 13.5;
    private static final double FEATURE_WIDTH_DEG = 0.082;

    static FlipFilters forView(double pixelsPerDegree) {
        double[] wide = sensitivity(WIDE_SPREAD, pixelsPerDegree);
        double[] narrow = sensitivity(NARROW_SPREAD, pixelsPerDegree);
        double wideMass = WIDE_AMPLITUDE * Math.sqrt(Math.PI / WIDE_SPREAD) * Math.pow(evenTotal(wide), 2);
        double narrowMass = NARROW_AMPLITUDE * Math.sqrt(Math.PI / NARROW_SPREAD) * Math.pow(evenTotal(narrow), 2);
        double sigma = FEATURE_WIDTH_DEG / 2 * pixelsPerDegree;
        double[] bell = sample(Math.ceil(3 * sigma), i -> Math.exp(-i * i / (2 * sigma * sigma)));
        double[] slope = sample(bell.length - 1, i -> i * bell[(int) i]);
        double[] curvature = sample(bell.length - 1, i -> (i * i / (sigma * sigma) - 1) * bell[(int) i]);
        return new FlipFilters(
                blur(sensitivity(LUMINANCE_SPREAD, pixelsPerDegree)),
                blur(sensitivity(RED_GREEN_SPREAD, pixelsPerDegree)),
                blur(wide),
                blur(narrow),
                (float) (wideMass / (wideMass + narrowMass)),
                blur(bell),
                new FilterKernel(divided(slope, Arrays.stream(slope).sum()), true),
                balanced(curvature));
    }

    /** Returns the largest radius of any filter. */
    int radius() {
        return Stream.of(luminance, redGreen, yellowBlueWide, yellowBlueNarrow, smooth, edge, point)
                .mapToInt(FilterKernel::radius)
                .max()
                .orElseThrow();
    }

    private static double[] sensitivity(double spread, double pixelsPerDegree) {
        double radius = Math.ceil(3 * pixelsPerDegree * Math.sqrt(WIDE_SPREAD / (2 * Math.PI * Math.PI)));
        return sample(radius, i -> Math.exp(-Math.pow(Math.PI * i / pixelsPerDegree, 2) / spread));
    }

    private static double[] sample(double radius, DoubleUnaryOperator weightAt) {
        return IntStream.rangeClosed(0, (int) radius)
                .asDoubleStream()
                .map(weightAt)
                .toArray();
    }

    private static FilterKernel blur(double[] half) {
        return new FilterKernel(divided(half, evenTotal(half)), false);
    }

    /** Scales the positive weights to total 1, and the negative ones to total -1. */
    private static FilterKernel balanced(double[] half) {
        double positive =
                evenTotal(Arrays.stream(half).map(weight -> Math.max(weight, 0)).toArray());
        double negative = positive - evenTotal(half);
        DoubleStream scaled = Arrays.stream(half).map(weight -> weight / (weight > 0 ? positive : negative));
        return new FilterKernel(scaled.toArray(), false);
    }

    private static double evenTotal(double[] half) {
        return 2 * Arrays.stream(half).sum() - half[0];
    }

    private static double[] divided(double[] weights, double total) {
        return Arrays.stream(weights).map(weight -> weight / total).toArray();
    }
}
