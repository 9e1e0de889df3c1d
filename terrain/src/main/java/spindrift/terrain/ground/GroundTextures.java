package spindrift.terrain.ground;

import java.nio.ByteBuffer;
import java.nio.ByteOrder;
import java.util.stream.IntStream;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.BakeKey;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.NoiseTextures;
import spindrift.core.noise.RandomStream;

/** The tiling detail textures of the ground, as RGBA bytes. */
@HashedCode
public final class GroundTextures {
    public static final int STONE_SIDE = 1024;
    public static final int SIDE = 512;

    /** Their keys in the bake cache. */
    public static final String STONE_NAME = BakeKey.of(GroundTextures.class, "stone");

    public static final String SAND_NAME = BakeKey.of(GroundTextures.class, "sand");
    public static final String NOISE_NAME = BakeKey.of(GroundTextures.class, "ground-noise");

    /**
     * One sample of a pattern of tilted facets.
     *
     * @param gap the distance to the next facet, in cells
     * @param tone the facet's random value, from 0 to 1
     */
    private record Facet(double height, double gap, double tone) {}

    private GroundTextures() {}

    /** Bakes four fractal noises. */
    public static byte[] noise() {
        return NoiseTextures.standardised(IntStream.range(0, 4)
                .mapToObj(channel -> NoiseTextures.sample(SIDE, (x, y) -> fractal(40 + 10 * channel, x, y, 8, 6, 0.62)))
                .toList());
    }

    /** Bakes cracked, tilted facets at three sizes. The channels are two slopes, the cracks' shade, and a tone. */
    public static byte[] stone() {
        int count = STONE_SIDE * STONE_SIDE;
        float[] heights = new float[count];
        float[] shades = new float[count];
        float[] tones = new float[count];
        IntStream.range(0, count).parallel().forEach(i -> {
            double x = (i % STONE_SIDE + 0.5) / STONE_SIDE;
            double y = (Math.floorDiv(i, STONE_SIDE) + 0.5) / STONE_SIDE;
            double u = x + 0.012 * fractal(1, x, y, 6, 4, 0.55);
            double v = y + 0.012 * fractal(6, x, y, 6, 4, 0.55);
            Facet large = facet(1, u, v, 6, 5);
            Facet middle = facet(2, u, v, 12, 21);
            Facet small = facet(3, u, v, 37, 51);
            double grain = 0.5 * fractal(11, x, y, 24, 5, 0.62);
            double open = fractal(17, x, y, 7, 2, 0.5);
            double crack = Math.max(
                    Scalars.smoothstep(0.05, 0, large.gap) * Scalars.smoothstep(0, 0.5, open),
                    0.6 * Scalars.smoothstep(0.06, 0, middle.gap) * Scalars.smoothstep(-0.2, -0.6, open));
            heights[i] = (float) (0.04 * large.height
                    + 0.014 * middle.height
                    + 0.003 * small.height
                    + 0.0045 * grain
                    - 0.002 * crack);
            shades[i] = (float) ((1 - 0.8 * crack) * (0.8 + 0.22 * middle.height + 0.15 * small.height + 0.2 * grain));
            tones[i] = (float) (0.165 + 0.3 * large.tone + 0.25 * middle.tone + 0.12 * small.tone + 0.3 * grain);
        });
        return withSlopes(STONE_SIDE, heights, shades, tones);
    }

    /** Bakes ripples and hollows. The channels are two slopes, specks of weed and shell, and the grain's tone. */
    public static byte[] sand() {
        float[] grain = NoiseTextures.sample(SIDE, (x, y) -> 0.5 + 0.25 * fractal(21, x, y, 64, 3, 0.9));
        float[] heights = NoiseTextures.sample(SIDE, (x, y) -> {
            double ripple = StrictMath.sin(Scalars.TAU * (30 * y + 7 * x + 1.4 * fractal(25, x, y, 5, 2, 0.45)));
            return 0.0007 * ripple * Scalars.smoothstep(-0.2, 0.5, fractal(28, x, y, 4, 1, 1))
                    + 0.0045 * fractal(30, x, y, 14, 5, 0.55);
        });
        float[] specks = NoiseTextures.sample(SIDE, (x, y) -> {
            Facet cell = facet(4, x, y, 60, 60);
            return Scalars.smoothstep(0.93, 0.96, cell.tone) * Scalars.smoothstep(0.4, 0.6, cell.gap);
        });
        return withSlopes(SIDE, heights, specks, grain);
    }

    private static double fractal(int seed, double x, double y, int cells, int octaves, double gain) {
        return Noise.fractal(seed, new Vec3(x, y, 0), cells, octaves, gain);
    }

    private static Facet facet(int seed, double x, double y, int columns, int rows) {
        double nearest = Double.MAX_VALUE;
        double second = Double.MAX_VALUE;
        double[] planes = new double[2];
        double tone = 0;
        for (int near = 0; near < 9; near++) {
            int column = (int) Math.floor(x * columns) + near % 3 - 1;
            int row = (int) Math.floor(y * rows) + near / 3 - 1;
            RandomStream random =
                    new RandomStream(Hash.of(seed, Math.floorMod(column, columns), Math.floorMod(row, rows)));
            Vec2 offset = new Vec2(x * columns - column - random.unit(), y * rows - row - random.unit());
            double plane =
                    offset.dot(new Vec2(random.between(-1, 1), random.between(-1, 1))) + random.between(-0.35, 0.35);
            if (offset.length() < nearest) {
                second = nearest;
                planes[1] = planes[0];
                nearest = offset.length();
                planes[0] = plane;
                tone = random.unit();
            } else if (offset.length() < second) {
                second = offset.length();
                planes[1] = plane;
            }
        }
        double gap = second - nearest;
        return new Facet(
                Scalars.mix((planes[0] + planes[1]) / 2, planes[0], Scalars.smoothstep(0, 0.07, gap)), gap, tone);
    }

    /** Packs a height field's slopes, from -2 to 2, with two more channels. Heights are in tile widths. */
    private static byte[] withSlopes(int side, float[] heights, float[] third, float[] fourth) {
        ByteBuffer texels = ByteBuffer.allocate(4 * side * side).order(ByteOrder.LITTLE_ENDIAN);
        for (int i = 0; i < heights.length; i++) {
            int row = i - i % side;
            double across = heights[row + (i + 1) % side] - heights[row + (i + side - 1) % side];
            double up = heights[(i + side) % heights.length] - heights[(i - side + heights.length) % heights.length];
            texels.putInt(
                    IntArrayCodec.packUnorm4x8(0.5 + across * side / 8, 0.5 + up * side / 8, third[i], fourth[i]));
        }
        return texels.array();
    }
}
