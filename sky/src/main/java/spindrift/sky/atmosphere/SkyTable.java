package spindrift.sky.atmosphere;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Earth;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * A panorama of the cloudless sky and the haze around an eye, as RGBA texels. Columns go clockwise from north. Rows are
 * denser near the horizon and the poles, as {@code panoramaUv} in haze.glsl expects.
 */
public final class SkyTable {
    public static final int COLUMNS = 256;
    public static final int ROWS = 128;

    private final float[] sky = new float[COLUMNS * ROWS * 4];
    private final float[] haze = new float[COLUMNS * ROWS * 4];
    private final double horizonSine;
    private Rgb skylight = Rgb.BLACK;
    private Rgb horizon = Rgb.BLACK;

    public SkyTable(SkyLighting light, double eyeHeightM) {
        horizonSine = Earth.horizonSine(eyeHeightM);
        List<Vec2> bearings = IntStream.range(0, COLUMNS)
                .mapToObj(column -> Vec2.ofBearing(360 * (column + 0.5) / COLUMNS))
                .toList();
        List<CelestialLight> sources =
                light.moon().irradiance().equals(Rgb.BLACK) ? List.of(light.sun()) : List.of(light.sun(), light.moon());
        for (int row = 0; row < ROWS; row++) {
            double sine = sineOf(row + 0.5);
            AtmosphereRay path = new AtmosphereRay(eyeHeightM, sine);
            List<SkyTableRow> rows = sources.stream()
                    .map(source -> new SkyTableRow(light, source, path))
                    .toList();
            Rgb grade = light.gradeAt(sine - horizonSine);
            Rgb mean = Rgb.BLACK;
            for (int column = 0; column < COLUMNS; column++) {
                Vec3 ray =
                        bearings.get(column).times(Math.sqrt(1 - sine * sine)).atHeight(sine);
                Rgb radiance = Rgb.BLACK;
                Rgb near = Rgb.BLACK;
                for (SkyTableRow scattering : rows) {
                    radiance = radiance.plus(scattering.sky(ray));
                    near = near.plus(scattering.haze(ray));
                }
                radiance.times(grade).store(sky, row * COLUMNS + column);
                near.times(grade).store(haze, row * COLUMNS + column);
                mean = mean.plus(radiance.times(1.0 / COLUMNS));
            }
            skylight = skylight.plus(mean.times(fractionBelow(row + 1) - fractionBelow(row)));
            horizon = row == ROWS / 2 + ROWS / 11 ? mean : horizon;
        }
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

    /** Returns the sky's mean radiance on a level surface. */
    public Rgb skylight() {
        return skylight;
    }

    /** Returns the sky's mean radiance a few degrees above the horizon. */
    public Rgb horizon() {
        return horizon;
    }
}
