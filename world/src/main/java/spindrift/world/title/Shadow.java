package spindrift.world.title;

import java.util.List;
import spindrift.engine.math.Scalars;

/** The shade behind a graphic: a close one that draws each stroke's edge, in a wide pool that dims sky and glitter. */
final class Shadow {
    /**
     * One blur of the graphic.
     *
     * @param radiusEm of each of the boxes that make the blur
     * @param gain thin strokes blur to almost nothing, so the blur is strengthened by this before it levels off
     * @param opacity where it levels off
     */
    private record Shade(double radiusEm, double gain, double opacity) {}

    private static final Shade POOL = new Shade(0.7, 6, 0.55);
    private static final Shade EDGE = new Shade(0.05, 2, 0.6);

    /** Three box blurs are within 3% of a Gaussian. */
    private static final int BOXES = 3;

    private Shadow() {}

    static double reachPx(double emPx) {
        return BOXES * Math.ceil(POOL.radiusEm * emPx);
    }

    static void cast(Sprite sprite, double emPx, double strength) {
        float[] ink = sprite.alphas();
        int width = sprite.width();
        for (Shade shade : List.of(EDGE, POOL)) {
            float[] blurred = ink.clone();
            for (int box = 0; box < BOXES; box++) {
                blur(blurred, width, 1, sprite.height(), width, shade.radiusEm * emPx);
                blur(blurred, sprite.height(), width, width, 1, shade.radiusEm * emPx);
            }
            for (int pixel = 0; pixel < blurred.length; pixel++) {
                double dense = shade.gain * Math.max(blurred[pixel], 0);
                sprite.shade(
                        sprite.left() + pixel % width,
                        sprite.top() + pixel / width,
                        strength * shade.opacity * dense / Math.sqrt(1 + dense * dense));
            }
        }
    }

    /** Averages along each of some lines. A radius between whole pixels counts in part, so it scales with the picture. */
    private static void blur(float[] values, int length, int step, int lines, int lineStep, double radiusPx) {
        int whole = (int) radiusPx;
        double part = radiusPx - whole;
        double[] sums = new double[length + 1];
        for (int line = 0; line < lines; line++) {
            for (int i = 0; i < length; i++) {
                sums[i + 1] = sums[i] + values[line * lineStep + i * step];
            }
            for (int i = 0; i < length; i++) {
                double sum = Scalars.mix(about(sums, i, whole), about(sums, i, whole + 1), part);
                values[line * lineStep + i * step] = (float) (sum / (2 * radiusPx + 1));
            }
        }
    }

    private static double about(double[] sums, int middle, int reach) {
        return sums[Math.min(middle + reach + 1, sums.length - 1)] - sums[Math.max(middle - reach, 0)];
    }
}
