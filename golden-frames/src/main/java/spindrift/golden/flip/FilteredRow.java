package spindrift.golden.flip;

/** One filtered row of an image: Hunt-adjusted CIELAB, and the strengths of edges and points. */
final class FilteredRow {
    /** CIELAB's curve is a line of this slope below the toe, and a cube root above. */
    private static final float TOE = 216f / 24389;

    private static final float TOE_SLOPE = 841f / 108;

    /** The Newton steps of the cube root. Each squares the error of the first guess, which is under 3%. */
    private static final int NEWTON_STEPS = 3;

    final float[] lightness;
    final float[] redGreen;
    final float[] yellowBlue;
    final float[] edge;
    final float[] point;
    private final float[] red;
    private final float[] green;
    private final float[] blue;
    private final float[] tristimulus;
    private final float[] aboveToe;

    FilteredRow(int width) {
        lightness = new float[width];
        redGreen = new float[width];
        yellowBlue = new float[width];
        edge = new float[width];
        point = new float[width];
        red = new float[width];
        green = new float[width];
        blue = new float[width];
        tristimulus = new float[width];
        aboveToe = new float[width];
    }

    /** Converts in place, from the blurred Y, X - Y and Y - Z. */
    void opponentToLab() {
        primary(ColourSpace.RED, red);
        primary(ColourSpace.GREEN, green);
        primary(ColourSpace.BLUE, blue);
        response(ColourSpace.X, redGreen);
        response(ColourSpace.Y, lightness);
        response(ColourSpace.Z, yellowBlue);
        chroma(redGreen, lightness, 500);
        chroma(yellowBlue, lightness, -200);
        toLightness(lightness);
    }

    private void primary(ColourSpace.MatrixRow mix, float[] out) {
        mix.apply(lightness, redGreen, yellowBlue, out);
        clamp(out, 0, out);
    }

    /** Applies CIELAB's curve to one of X, Y and Z. Math.cbrt would take longer than all the filters together. */
    private void response(ColourSpace.MatrixRow mix, float[] out) {
        mix.apply(red, green, blue, tristimulus);
        clamp(tristimulus, TOE, aboveToe);
        guessCubeRoot(aboveToe, out);
        for (int step = 0; step < NEWTON_STEPS; step++) {
            improveCubeRoot(aboveToe, out);
        }
        addToe(tristimulus, aboveToe, out);
    }

    private static void clamp(float[] values, float low, float[] out) {
        for (int x = 0; x < out.length; x++) {
            out[x] = Math.min(1f, Math.max(low, values[x]));
        }
    }

    private static void guessCubeRoot(float[] cubes, float[] roots) {
        for (int x = 0; x < roots.length; x++) {
            float squareRoot = (float) Math.sqrt(cubes[x]);
            roots[x] = 0.47f * squareRoot + 0.54f * (float) Math.sqrt(squareRoot);
        }
    }

    private static void improveCubeRoot(float[] cubes, float[] roots) {
        for (int x = 0; x < roots.length; x++) {
            float root = roots[x];
            roots[x] = root + (cubes[x] / (root * root) - root) * (1f / 3);
        }
    }

    private static void addToe(float[] values, float[] clamped, float[] out) {
        for (int x = 0; x < out.length; x++) {
            out[x] += (values[x] - clamped[x]) * TOE_SLOPE;
        }
    }

    /** Computes CIELAB's a or b times L / 100, since dark colours look less colourful (the Hunt effect). */
    private static void chroma(float[] out, float[] responseY, float scale) {
        for (int x = 0; x < out.length; x++) {
            out[x] = scale * (out[x] - responseY[x]) * (1.16f * responseY[x] - 0.16f);
        }
    }

    private static void toLightness(float[] responseY) {
        for (int x = 0; x < responseY.length; x++) {
            responseY[x] = 116 * responseY[x] - 16;
        }
    }
}
