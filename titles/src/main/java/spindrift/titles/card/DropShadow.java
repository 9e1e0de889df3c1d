package spindrift.titles.card;

import spindrift.core.math.Scalars;

/** Draws a title's drop shadow: two tight blurs that outline it, and a wide one that dims the background. */
final class DropShadow {
    /**
     * One blur of the graphic, made of box filters of this radius. It saturates at {@code opacity}. The gain comes
     * before that, since thin strokes blur to almost nothing.
     */
    private record BlurLayer(double radiusEm, double gain, double opacity) {}

    private static final BlurLayer EDGE = new BlurLayer(0.035, 1.6, 0.45);
    private static final BlurLayer NEAR = new BlurLayer(0.2, 3, 0.55);

    /** Wide enough to look like a grade on a clear sky, and not like a smudge. */
    private static final BlurLayer WIDE = new BlurLayer(2.2, 26, 0.2);

    private static final double WIDE_TEXEL_EM = 0.15;

    /** Three box blurs are within 3% of a Gaussian. */
    private static final int BOXES = 3;

    private DropShadow() {}

    /** Returns the padding that a sprite needs around its graphic. */
    static double paddingPx(double emPx) {
        return BOXES * Math.ceil(NEAR.radiusEm * emPx);
    }

    /** Adds the tight shadows to a sprite, and returns the wide shadow as a separate low-resolution sprite. */
    static Sprite draw(Sprite sprite, double emPx, double strength) {
        int texelPx = (int) Math.max(WIDE_TEXEL_EM * emPx, 1);
        PixelRect content = PixelRect.of(sprite.left(), sprite.top(), sprite.width(), sprite.height());
        Sprite wide = Sprite.covering(content.expanded(BOXES * (WIDE.radiusEm * emPx + texelPx)), texelPx);
        float[] alpha = sprite.alphas();
        float[] coarse = wide.alphas();
        for (int pixel = 0; pixel < alpha.length; pixel++) {
            int x = (sprite.left() + pixel % sprite.width()) / texelPx;
            int y = (sprite.top() + pixel / sprite.width()) / texelPx;
            coarse[wide.indexOf(x, y) / Sprite.RGBA] += alpha[pixel] / texelPx / texelPx;
        }
        add(wide, coarse, WIDE, emPx, strength);
        add(sprite, alpha.clone(), EDGE, emPx, strength);
        add(sprite, alpha, NEAR, emPx, strength);
        return wide;
    }

    /** Blurs an alpha channel in place, and adds it behind the sprite. */
    private static void add(Sprite sprite, float[] alpha, BlurLayer layer, double emPx, double strength) {
        int width = sprite.width();
        double radius = layer.radiusEm * emPx / sprite.texelPx();
        for (int box = 0; box < BOXES; box++) {
            blur(alpha, width, 1, sprite.height(), width, radius);
            blur(alpha, sprite.height(), width, width, 1, radius);
        }
        for (int texel = 0; texel < alpha.length; texel++) {
            double dense = layer.gain * Math.max(alpha[texel], 0);
            double opacity = strength * layer.opacity * dense / Math.sqrt(1 + dense * dense);
            sprite.addBlackBehind(sprite.left() + texel % width, sprite.top() + texel / width, opacity);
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
                double sum = Scalars.mix(windowSum(sums, i, whole), windowSum(sums, i, whole + 1), part);
                values[line * lineStep + i * step] = (float) (sum / (2 * radiusPx + 1));
            }
        }
    }

    private static double windowSum(double[] sums, int middle, int reach) {
        return sums[Math.min(middle + reach + 1, sums.length - 1)] - sums[Math.max(middle - reach, 0)];
    }
}
