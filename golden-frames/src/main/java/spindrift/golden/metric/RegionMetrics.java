package spindrift.golden.metric;

import java.util.List;
import java.util.OptionalDouble;
import spindrift.core.criteria.Metric;
import spindrift.core.criteria.Region;
import spindrift.core.frame.Frame;

/** Computes the image metrics, such as detail and foam coverage. The manual defines each for users. */
public final class RegionMetrics {
    /** The brightness quantile that is taken as the water's level. It is low, since a region may hold much foam. */
    private static final double WATER_SHARE = 0.4;

    /** How many levels foam's weakest channel is above the water's. */
    private static final int FOAM_RISE = 40;

    /** The least ratio of foam's weakest channel to its strongest. The sky's reflection has a lower one. */
    private static final double FOAM_GREYNESS = 0.72;

    private static final int FOAM_WARMTH = 12;

    /** The least ratio of green to blue where the seabed shows. Deep water is bluer. */
    private static final double SHALLOWS_GREEN = 0.92;

    /** The ratio of the two blur radii between which seabed features are measured. The smaller is 1 at 360 rows. */
    private static final int SEABED_SPAN = 6;

    private static final int CLIPPED_LEVEL = 250;
    private static final ScalarImage.PixelFunction CLIPPING =
            (red, green, blue) -> Math.max(red, Math.max(green, blue)) >= CLIPPED_LEVEL ? 1 : 0;
    private static final int ROWS_PER_RADIUS = 360;

    private RegionMetrics() {}

    /** Returns a metric's value in a region. It is empty only for shimmer without consecutive frames. */
    public static OptionalDouble measure(Metric metric, FrameWindow window, Region region) {
        Frame frame = window.frame();
        if (metric == Metric.SHIMMER && window.consecutive().isEmpty()) {
            return OptionalDouble.empty();
        }
        return OptionalDouble.of(
                switch (metric) {
                    case DETAIL -> detail(ScalarImage.of(frame, region, ScalarImage.LUMA));
                    case FOAM -> foam(frame, region).mean();
                    case FOAM_SOLID -> solidShare(foam(frame, region), radiusIn(frame));
                    case FOAM_LACE -> laciness(foam(frame, region));
                    case SEABED -> seabed(frame, region);
                    case CLIPPED -> ScalarImage.of(frame, region, CLIPPING).mean();
                    case SHIMMER ->
                        shimmer(window.consecutive().stream()
                                .map(each -> ScalarImage.of(each, region, ScalarImage.LUMA))
                                .toList());
                });
    }

    /** Returns a filter radius that scales with the image's height, so that metrics do not depend on resolution. */
    private static int radiusIn(Frame frame) {
        return Math.max(1, Math.round(frame.size().height() / (float) ROWS_PER_RADIUS));
    }

    private static double detail(ScalarImage luma) {
        return luma.with(luma.blurred(1), (own, mean) -> own - mean).rootMeanSquare();
    }

    /** Returns a mask that is 1 on foam, and 0 elsewhere. */
    private static ScalarImage foam(Frame frame, Region region) {
        ScalarImage weakest = ScalarImage.of(frame, region, (red, green, blue) -> Math.min(red, Math.min(green, blue)));
        // Sand and a low sun's glitter are redder than they are blue, and count as far from grey.
        ScalarImage strongest = ScalarImage.of(
                frame,
                region,
                (red, green, blue) -> Math.max(red, Math.max(green, blue)) * (red > blue + FOAM_WARMTH ? 2 : 1));
        double water = weakest.stream()
                .sorted()
                .skip((long) (WATER_SHARE * weakest.width * weakest.height))
                .findFirst()
                .orElseThrow();
        return weakest.with(strongest, (low, high) -> low >= water + FOAM_RISE && low >= FOAM_GREYNESS * high ? 1 : 0);
    }

    /** Returns the fraction of foam that survives a morphological opening. */
    private static double solidShare(ScalarImage foam, int radius) {
        return foam.mean() == 0
                ? 0
                : foam.folded(radius, Math::min).folded(radius, Math::max).mean() / foam.mean();
    }

    /** Returns the fraction of foam pixels' sides that face water. */
    private static double laciness(ScalarImage foam) {
        double sides = 0;
        for (int y = 0; y < foam.height; y++) {
            for (int x = 0; x < foam.width; x++) {
                sides += Math.abs(foam.at(x, y) - foam.at(x + 1, y)) + Math.abs(foam.at(x, y) - foam.at(x, y + 1));
            }
        }
        return sides == 0 ? 0 : sides / (4 * foam.stream().sum());
    }

    /** Returns the seabed's contrast. Pixels near deep water or foam count as 0, so that edges are not taken for it. */
    private static double seabed(Frame frame, Region region) {
        int radius = radiusIn(frame);
        ScalarImage green = ScalarImage.of(frame, region, (red, level, blue) -> level);
        ScalarImage shallows = ScalarImage.of(
                        frame, region, (red, level, blue) -> level >= SHALLOWS_GREEN * blue ? 1 : 0)
                .with(foam(frame, region), (shallow, white) -> shallow * (1 - white))
                .folded(SEABED_SPAN * radius, Math::min);
        return green.blurred(radius)
                .with(green.blurred(SEABED_SPAN * radius), (fine, broad) -> fine - broad)
                .with(shallows, (contrast, counts) -> contrast * counts)
                .rootMeanSquare();
    }

    /** Returns the second difference over time: a steady change gives 0, and a flicker of n levels each way gives n. */
    private static double shimmer(List<ScalarImage> run) {
        return run.get(0)
                .with(run.get(2), Double::sum)
                .with(run.get(1), (ends, middle) -> (ends - 2 * middle) / 4)
                .rootMeanSquare();
    }
}
