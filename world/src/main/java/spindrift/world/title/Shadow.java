package spindrift.world.title;

import spindrift.engine.math.Scalars;

/** Draws a title's drop shadow: two tight blurs that outline it, and a wide one that dims the background. */
final class Shadow {
    /**
     * One blur of the graphic.
     *
     * @param radiusEm of each of the box filters that make the blur
     * @param gain applied before the blur saturates, since thin strokes blur to almost nothing
     * @param opacity the level at which it saturates
     */
    private record Shade(double radiusEm, double gain, double opacity) {}

    private static final Shade EDGE = new Shade(0.035, 1.6, 0.45);
    private static final Shade NEAR = new Shade(0.2, 3, 0.55);

    /** Wide enough to look like a grade on a clear sky, and not like a smudge. */
    private static final Shade POOL = new Shade(2.2, 26, 0.2);

    private static final double POOL_TEXEL_EM = 0.15;

    /** Three box blurs are within 3% of a Gaussian. */
    private static final int BOXES = 3;

    private Shadow() {}

    /** Returns the padding that a sprite needs around its graphic. */
    static double reachPx(double emPx) {
        return BOXES * Math.ceil(NEAR.radiusEm * emPx);
    }

    /** Adds the tight shadows to a sprite, and returns the wide shadow as a separate low-resolution sprite. */
    static Sprite cast(Sprite sprite, double emPx, double strength) {
        int texelPx = (int) Math.max(POOL_TEXEL_EM * emPx, 1);
        Bounds inked = Bounds.of(sprite.left(), sprite.top(), sprite.width(), sprite.height());
        Sprite pool = new Sprite(inked.grown(BOXES * (POOL.radiusEm * emPx + texelPx)), texelPx);
        float[] ink = sprite.alphas();
        float[] coarse = pool.alphas();
        for (int pixel = 0; pixel < ink.length; pixel++) {
            int x = (sprite.left() + pixel % sprite.width()) / texelPx;
            int y = (sprite.top() + pixel / sprite.width()) / texelPx;
            coarse[pool.indexOf(x, y) / Sprite.RGBA] += ink[pixel] / texelPx / texelPx;
        }
        add(pool, coarse, POOL, emPx, strength);
        add(sprite, ink.clone(), EDGE, emPx, strength);
        add(sprite, ink, NEAR, emPx, strength);
        return pool;
    }

    /** Blurs an alpha channel in place, and adds it behind the sprite. */
    private static void add(Sprite sprite, float[] ink, Shade shade, double emPx, double strength) {
        int width = sprite.width();
        double radius = shade.radiusEm * emPx / sprite.texelPx();
        for (int box = 0; box < BOXES; box++) {
            blur(ink, width, 1, sprite.height(), width, radius);
            blur(ink, sprite.height(), width, width, 1, radius);
        }
        for (int texel = 0; texel < ink.length; texel++) {
            double dense = shade.gain * Math.max(ink[texel], 0);
            sprite.shade(
                    sprite.left() + texel % width,
                    sprite.top() + texel / width,
                    strength * shade.opacity * dense / Math.sqrt(1 + dense * dense));
        }
    }

    /** Box-filters each row or column. Fractional radii are interpolated, so the blur scales with the image. */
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
