package spindrift.sky.atmosphere;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Earth;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;

/**
 * A panorama of the cloudless sky and the haze around an eye, as RGBA texels. Columns go clockwise from north. Rows are
 * denser near the horizon and the poles, as {@code panoramaUv} in haze.glsl expects.
 */
public final class SkyTable {
    public static final int COLUMNS = 256;
    public static final int ROWS = 128;

    /** The sine of the angle below the horizon at which the glow's lobes fall by a factor e. */
    private static final double LOBES_BELOW_HORIZON = 0.05;

    private static final List<Vec2> BEARINGS = IntStream.range(0, COLUMNS)
            .mapToObj(column -> Vec2.ofBearing(360 * (column + 0.5) / COLUMNS))
            .toList();

    private final float[] sky = new float[COLUMNS * ROWS * 4];
    private final float[] haze = new float[COLUMNS * ROWS * 4];
    private final double horizonSine;
    private final Means means;

    /** The strength of each of the glow's lobes in each column. */
    private final List<double[]> lobeColumns;

    /** The sky's mean radiance on a level surface, and a few degrees above the horizon. */
    public record Means(Rgb skylight, Rgb horizon) {
        public Means mix(Means other, double share) {
            return new Means(skylight.mix(other.skylight, share), horizon.mix(other.horizon, share));
        }
    }

    public SkyTable(SkyLighting light, double eyeHeightM) {
        horizonSine = Earth.horizonSine(eyeHeightM);
        lobeColumns = light.glow().lobes().stream()
                .map(lobe -> BEARINGS.stream().mapToDouble(lobe::atBearing).toArray())
                .toList();

        List<Rgb> rowMeans = IntStream.range(0, ROWS)
                .parallel()
                .mapToObj(row -> fillRow(light, eyeHeightM, row))
                .toList();
        Rgb skylight = Rgb.BLACK;
        for (int row = 0; row < ROWS; row++) {
            skylight = skylight.plus(rowMeans.get(row).times(fractionBelow(row + 1) - fractionBelow(row)));
        }
        means = new Means(skylight, rowMeans.get(ROWS / 2 + ROWS / 11));
    }

    /** Fills one row of both tables, and returns the sky's mean along it. */
    private Rgb fillRow(SkyLighting light, double eyeHeightM, int row) {
        double sine = sineOf(row + 0.5);
        AtmosphereRay path = new AtmosphereRay(eyeHeightM, sine);
        Rgb grade = light.gradeAt(sine - horizonSine);
        SkyTableRow sunlit = new SkyTableRow(light, light.sun(), path);
        Rgb sum = sunlit.addTo(sky, haze, row * COLUMNS, BEARINGS, grade);
        if (light.darkness() > 0) {
            sum = sum.plus(addGlow(light.glow(), row, sunlit, grade));
        }
        if (!light.moon().irradiance().equals(Rgb.BLACK)) {
            sum = sum.plus(new SkyTableRow(light, light.moon(), path).addTo(sky, haze, row * COLUMNS, BEARINGS, grade));
        }
        return sum.times(1.0 / COLUMNS);
    }

    /** Adds the glow to one row of both tables, and returns the sum of the sky's texels, without the grade. */
    private Rgb addGlow(SkyGlow glow, int row, SkyTableRow air, Rgb grade) {
        double above = sineOf(row + 0.5) - horizonSine;
        Rgb even = glow.evenAt(Math.max(above, 0));
        // Below the horizon, the air in front of the sea is too near to share the colours of the far sky.
        double far = StrictMath.exp(Math.min(above, 0) / LOBES_BELOW_HORIZON);
        List<Rgb> lobes = glow.lobes().stream()
                .map(lobe -> lobe.atElevation(Math.max(above, 0)).times(far))
                .toList();
        Rgb skyScale = grade.times(air.openShare());
        Rgb hazeScale = grade.times(air.nearOpenShare());
        Rgb sum = Rgb.BLACK;
        for (int column = 0; column < COLUMNS; column++) {
            Rgb radiance = even;
            for (int i = 0; i < lobes.size(); i++) {
                radiance = radiance.plus(lobes.get(i).times(lobeColumns.get(i)[column]));
            }
            add(sky, row * COLUMNS + column, radiance.times(skyScale));
            add(haze, row * COLUMNS + column, radiance.times(hazeScale));
            sum = sum.plus(radiance);
        }
        return sum.times(air.openShare());
    }

    private static void add(float[] texels, int texel, Rgb radiance) {
        texels[4 * texel] += (float) radiance.r();
        texels[4 * texel + 1] += (float) radiance.g();
        texels[4 * texel + 2] += (float) radiance.b();
    }

    private double sineOf(double row) {
        double root = 2 * row / ROWS - 1;
        return horizonSine + root * Math.abs(root) * (2 - root * root) * (1 - Math.signum(root) * horizonSine);
    }

    /** Returns the fraction of a level surface's skylight that comes from below a row. */
    private double fractionBelow(int row) {
        double sine = Math.max(sineOf(row), 0);
        return sine * sine;
    }

    public float[] sky() {
        return sky;
    }

    /** Returns the haze texels: the radiance of an infinitely deep layer of the nearby air. */
    public float[] haze() {
        return haze;
    }

    public double horizonSine() {
        return horizonSine;
    }

    public Means means() {
        return means;
    }
}
