package spindrift.engine.particle.texture;

import java.util.function.DoubleBinaryOperator;
import spindrift.core.math.Scalars;

/**
 * One image of the atlas. It holds how bright each texel is when lit from each of its four sides, in three channels:
 * red is half of right less left, green is half of top less bottom, and blue is the mean. Alpha is the thickness.
 */
final class SpriteCell {
    static final int SIDE = 256;

    /** The image fades out over this part of its half-width, so that no edge shows. */
    private static final double BORDER = 0.06;

    final float[] acrossLight = new float[SIDE * SIDE];
    final float[] upLight = new float[SIDE * SIDE];
    final float[] meanLight = new float[SIDE * SIDE];
    final float[] thickness = new float[SIDE * SIDE];

    /** Returns the coordinate of a row or column's centre, from -1 to 1. */
    static double place(int index) {
        return (2 * index + 1.0) / SIDE - 1;
    }

    /** Returns an evenly lit image. */
    static SpriteCell ofThickness(DoubleBinaryOperator field) {
        SpriteCell cell = new SpriteCell();
        for (int i = 0; i < SIDE * SIDE; i++) {
            cell.thickness[i] = (float) field.applyAsDouble(place(i % SIDE), place(i / SIDE));
            cell.meanLight[i] = 0.7f;
        }
        return cell;
    }

    /** Stores it as RGBA bytes, from the texel {@code corner} of an image {@code width} texels wide. */
    void copyTo(byte[] texels, int corner, int width) {
        for (int i = 0; i < SIDE * SIDE; i++) {
            double edge = Math.max(Math.abs(place(i % SIDE)), Math.abs(place(i / SIDE)));
            int first = 4 * (corner + i / SIDE * width + i % SIDE);
            texels[first] = toByte(0.5 + acrossLight[i]);
            texels[first + 1] = toByte(0.5 + upLight[i]);
            texels[first + 2] = toByte(meanLight[i]);
            texels[first + 3] = toByte(Math.min(thickness[i], 1) * Scalars.smoothstep(0.99, 1 - BORDER, edge));
        }
    }

    private static byte toByte(double value) {
        return (byte) Math.round(255 * Scalars.clamp(value, 0, 1));
    }
}
