package spindrift.sky.cloud;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.BakeKey;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.NoiseTextures;
import spindrift.core.noise.RandomStream;

/** The tiling noise textures for cloud edges and the high cloud sheet. Every channel has unit variance. */
@HashedCode
public final class CloudNoise {
    public static final int VOLUME_SIDE = 128;
    public static final int SHEET_SIDE = 512;
    /** Their keys in the bake cache. */
    public static final String VOLUME_NAME = BakeKey.of(CloudNoise.class, "cloud-edges");

    public static final String SHEET_NAME = BakeKey.of(CloudNoise.class, "cloud-sheet");

    private static final int WRAP = VOLUME_SIDE - 1;
    private static final int LAYER = VOLUME_SIDE * VOLUME_SIDE;

    private CloudNoise() {}

    /** Bakes the 3D texture: two turbulences, round billows, and the billows' vertical slope. */
    public static byte[] volume() {
        float[] billows = new float[LAYER * VOLUME_SIDE];
        double weight = 1;
        for (int cells = 8; cells <= 32; cells *= 2) {
            float[] octave = domes(cells);
            for (int i = 0; i < billows.length; i++) {
                billows[i] += (float) (weight * octave[i]);
            }
            weight *= 0.55;
        }
        float[] slope = new float[billows.length];
        for (int i = 0; i < slope.length; i++) {
            slope[i] = billows[i] - billows[index(i % VOLUME_SIDE, i / VOLUME_SIDE + 2, i / LAYER)];
        }
        return NoiseTextures.standardised(List.of(turbulence(500), turbulence(600), billows, slope));
    }

    /** Bakes the 2D texture for the high cloud sheet: two soft noises, a rougher one, and cellular noise. */
    public static byte[] sheet() {
        return NoiseTextures.standardised(List.of(
                NoiseTextures.sample(SHEET_SIDE, (x, y) -> Noise.fractal(700, new Vec3(x, y, 0), 4, 6, 0.55)),
                NoiseTextures.sample(SHEET_SIDE, (x, y) -> Noise.fractal(800, new Vec3(x, y, 0), 5, 6, 0.5)),
                NoiseTextures.sample(SHEET_SIDE, (x, y) -> Noise.fractal(900, new Vec3(x, y, 0), 6, 6, 0.66)),
                NoiseTextures.sample(
                        SHEET_SIDE, (x, y) -> cells(x, y, 12) + 0.55 * cells(x, y, 27) + 0.3 * cells(x, y, 59))));
    }

    private static double cells(double x, double y, int count) {
        double distance = Noise.cells(1000 + count, x, y, count).first();
        return -distance * distance;
    }

    private static float[] turbulence(int seed) {
        float[] values = new float[LAYER * VOLUME_SIDE];
        IntStream.range(0, values.length).parallel().forEach(i -> {
            Vec3 point = new Vec3(i & WRAP, (i / VOLUME_SIDE) & WRAP, Math.floorDiv(i, LAYER) + 0.4);
            values[i] = (float) Noise.fractal(seed, point.times(1.0 / VOLUME_SIDE), 4, 5, 0.68);
        });
        return values;
    }

    /** Returns the maximum of many overlapping domes at each voxel. */
    private static float[] domes(int cells) {
        float[] heights = new float[LAYER * VOLUME_SIDE];
        RandomStream random = new RandomStream(cells);
        for (int bubble = 0; bubble < 1.2 * cells * cells * cells; bubble++) {
            Vec3 centre = new Vec3(random.unit(), random.unit(), random.unit()).times(VOLUME_SIDE);
            raise(heights, centre, random.between(0.6, 1.02) * VOLUME_SIDE / cells);
        }
        return heights;
    }

    private static void raise(float[] heights, Vec3 centre, double radius) {
        for (int z = (int) Math.ceil(centre.z() - radius); z <= centre.z() + radius; z++) {
            for (int y = (int) Math.ceil(centre.y() - radius); y <= centre.y() + radius; y++) {
                for (int x = (int) Math.ceil(centre.x() - radius); x <= centre.x() + radius; x++) {
                    Vec3 offset = new Vec3(x, y, z).minus(centre);
                    int index = index(x, y, z);
                    heights[index] = Math.max(heights[index], (float) (1 - offset.dot(offset) / (radius * radius)));
                }
            }
        }
    }

    private static int index(int x, int y, int z) {
        return (z & WRAP) * LAYER + (y & WRAP) * VOLUME_SIDE + (x & WRAP);
    }
}
