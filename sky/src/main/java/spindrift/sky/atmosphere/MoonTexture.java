package spindrift.sky.atmosphere;

import java.util.List;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.BakeKey;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;

/** The texture of the moon's near side, with north up, as RGBA bytes with the brightness in red. */
@HashedCode
public final class MoonTexture {
    public static final int SIDE = 256;

    /** Its key in the bake cache. */
    public static final String NAME = BakeKey.of(MoonTexture.class, "moon");

    /** A round marking, with its position and radius on the unit disc. */
    private record Marking(double x, double y, double radius) {
        double radiiTo(double toX, double toY) {
            return new Vec2(toX - x, toY - y).length() / radius;
        }
    }

    /** The maria, from Procellarum in the west to Crisium in the east. */
    private static final List<Marking> MARIA = List.of(
            new Marking(-0.72, 0.3, 0.2),
            new Marking(-0.68, 0.03, 0.22),
            new Marking(-0.46, 0.14, 0.17),
            new Marking(-0.38, -0.14, 0.16),
            new Marking(-0.57, -0.4, 0.11),
            new Marking(-0.26, -0.35, 0.16),
            new Marking(-0.25, 0.53, 0.24),
            new Marking(-0.2, 0.83, 0.07),
            new Marking(0.08, 0.83, 0.07),
            new Marking(0.04, 0.22, 0.09),
            new Marking(0.27, 0.46, 0.17),
            new Marking(0.5, 0.15, 0.19),
            new Marking(0.55, -0.26, 0.09),
            new Marking(0.77, -0.12, 0.13),
            new Marking(0.81, 0.3, 0.1));

    /** The young craters with bright rays: Tycho, Copernicus, Kepler and Aristarchus. */
    private static final List<Marking> RAYED_CRATERS = List.of(
            new Marking(-0.14, -0.69, 0.05),
            new Marking(-0.34, 0.17, 0.035),
            new Marking(-0.61, 0.14, 0.022),
            new Marking(-0.67, 0.4, 0.016));

    private MoonTexture() {}

    public static byte[] bake() {
        byte[] rgba = new byte[4 * SIDE * SIDE];
        for (int texel = 0; texel < SIDE * SIDE; texel++) {
            double x = 2 * (texel % SIDE + 0.5) / SIDE - 1;
            double y = 2 * (Math.floorDiv(texel, SIDE) + 0.5) / SIDE - 1;
            rgba[4 * texel] = (byte) Math.round(255 * Scalars.clamp(brightnessAt(x, y), 0, 1));
        }
        return rgba;
    }

    private static double brightnessAt(double x, double y) {
        // Noise is sampled on the sphere, so that it is foreshortened towards the limb.
        Vec3 point = new Vec3(x, y, Math.sqrt(Math.max(1 - x * x - y * y, 0))).times(0.5);
        double sea = MARIA.stream()
                .mapToDouble(spot -> StrictMath.exp(-StrictMath.pow(spot.radiiTo(x, y), 2)))
                .sum();
        double shore = Scalars.smoothstep(0.1, 0.62, sea * (1 + 0.9 * Noise.fractal(1, point, 11, 5, 0.7)));
        double ground = Scalars.mix(0.66, 0.33, shore) * (1 + 0.17 * Noise.fractal(7, point, 7, 5, 0.8));
        for (int cells = 14; cells < 70; cells *= 2) {
            // Old craters have dark floors and bright rims, and lava has covered most of those in the maria.
            double radii = Noise.cells(cells, x / (2 + 2 * point.z()) + 1, y / (2 + 2 * point.z()) + 1, cells)
                            .first()
                    / 0.3;
            ground += (1 - 0.7 * shore)
                    * (0.07 * StrictMath.exp(-16 * (radii - 1) * (radii - 1))
                            - 0.07 * Scalars.smoothstep(1, 0.6, radii));
        }
        for (Marking crater : RAYED_CRATERS) {
            double radii = crater.radiiTo(x, y);
            Vec2 out = new Vec2(x - crater.x, y - crater.y).times(5 / (radii * crater.radius));
            double ray = Math.max(Noise.gradient(20, out.x(), out.z(), 100 * crater.radius + 0.3), 0);
            ground += 0.45 * StrictMath.exp(-radii * radii) + (0.06 + 0.3 * ray) * StrictMath.exp(-radii / 6);
        }
        return ground;
    }
}
