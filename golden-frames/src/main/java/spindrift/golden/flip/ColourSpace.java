package spindrift.golden.flip;

import spindrift.core.frame.Frame;

/** Conversions between linear sRGB and XYZ, scaled so that white is (1, 1, 1) in both. */
final class ColourSpace {
    /** One row of a 3x3 colour matrix. */
    record MatrixRow(float first, float second, float third) {
        float of(float a, float b, float c) {
            return first * a + second * b + third * c;
        }

        void apply(float[] a, float[] b, float[] c, float[] out) {
            float weightA = first;
            float weightB = second;
            float weightC = third;
            for (int x = 0; x < out.length; x++) {
                out[x] = weightA * a[x] + weightB * b[x] + weightC * c[x];
            }
        }
    }

    static final MatrixRow X = white(10135552, 8788810, 4435075);
    static final MatrixRow Y = white(2613072, 8788810, 887015);
    static final MatrixRow Z = white(1425312, 8788810, 70074185);

    static final MatrixRow RED = fromOpponent(3.08034199, -0.54294302);
    static final MatrixRow GREEN = fromOpponent(-0.92117840, 0.04524841);
    static final MatrixRow BLUE = fromOpponent(0.05288129, 1.15112991);

    private static final float[] LINEAR = new float[256];

    static {
        for (int level = 0; level < LINEAR.length; level++) {
            double stored = level / 255.0;
            LINEAR[level] = (float) (stored <= 0.04045 ? stored / 12.92 : Math.pow((stored + 0.055) / 1.055, 2.4));
        }
    }

    private ColourSpace() {}

    private static MatrixRow white(double red, double green, double blue) {
        double sum = red + green + blue;
        return new MatrixRow((float) (red / sum), (float) (green / sum), (float) (blue / sum));
    }

    /** Converts a row of the inverse matrix, which sums to 1, to the same row over Y, X - Y and Y - Z. */
    private static MatrixRow fromOpponent(double ofX, double ofZ) {
        return new MatrixRow(1, (float) ofX, (float) -ofZ);
    }

    /** Fills three planes with Y, X - Y and Y - Z of a row, from a column that may lie outside the frame. */
    static void toOpponent(Frame frame, int left, int y, float[][] planes) {
        int width = frame.size().width();
        byte[] rgb = frame.rgb();
        float[] luminances = planes[0];
        float[] redGreens = planes[1];
        float[] yellowBlues = planes[2];
        for (int i = 0; i < luminances.length; i++) {
            int at = (y * width + Math.max(0, Math.min(width - 1, left + i))) * Frame.CHANNELS;
            float red = LINEAR[rgb[at] & 0xff];
            float green = LINEAR[rgb[at + 1] & 0xff];
            float blue = LINEAR[rgb[at + 2] & 0xff];
            float luminance = Y.of(red, green, blue);
            luminances[i] = luminance;
            redGreens[i] = X.of(red, green, blue) - luminance;
            yellowBlues[i] = luminance - Z.of(red, green, blue);
        }
    }
}
