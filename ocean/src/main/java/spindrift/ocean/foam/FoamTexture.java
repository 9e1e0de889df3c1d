package spindrift.ocean.foam;

import java.util.List;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.BakeKey;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.NoiseTextures;

/**
 * The tiling texture that is thresholded to draw foam. Its channels are a web of cell edges, billows, and two plain
 * noises. Each is equalised, so a foam amount used as the threshold covers that fraction of the water.
 */
@HashedCode
public final class FoamTexture {
    public static final int SIDE = 1024;
    /** Its key in the bake cache. */
    public static final String NAME = BakeKey.of(FoamTexture.class, "lace");

    private static final int[] WEB_CELLS = {9, 21, 47, 110};
    private static final double[] WEB_WEIGHTS = {0.85, 0.75, 0.55, 0.35};
    private static final int[] BILLOW_CELLS = {14, 33, 75, 170};
    private static final double[] BILLOW_WEIGHTS = {1, 0.6, 0.4, 0.25};
    private static final double WARP = 0.022;

    private FoamTexture() {}

    public static byte[] bake() {
        return NoiseTextures.equalised(List.of(
                NoiseTextures.sample(SIDE, FoamTexture::web),
                NoiseTextures.sample(SIDE, FoamTexture::billows),
                NoiseTextures.sample(SIDE, (x, y) -> Noise.fractal(300, new Vec3(x, y, 0), 5, 6, 0.55)),
                NoiseTextures.sample(SIDE, (x, y) -> Noise.fractal(400, new Vec3(x, y, 0), 6, 7, 0.7))));
    }

    private static double web(double x, double y) {
        Vec3 point = new Vec3(x, y, 0);
        double bentX = x + WARP * Noise.fractal(10, point, 7, 5, 0.52);
        double bentY = y + WARP * Noise.fractal(20, point, 7, 5, 0.52);
        double sum = 0.17 * Noise.fractal(30, point, 6, 7, 0.75);
        for (int octave = 0; octave < WEB_CELLS.length; octave++) {
            Noise.Nearest nearest = Noise.cells(40 + octave, bentX, bentY, WEB_CELLS[octave]);
            double edge = StrictMath.exp(-6 * (nearest.second() - nearest.first()));
            sum += WEB_WEIGHTS[octave] * (0.8 * edge + 0.45 * nearest.first());
        }
        return sum;
    }

    private static double billows(double x, double y) {
        double sum = 0.2 * Noise.fractal(100, new Vec3(x, y, 0), 8, 6, 0.7);
        for (int octave = 0; octave < BILLOW_CELLS.length; octave++) {
            sum -= BILLOW_WEIGHTS[octave]
                    * Noise.cells(110 + octave, x, y, BILLOW_CELLS[octave]).first();
        }
        return sum;
    }
}
