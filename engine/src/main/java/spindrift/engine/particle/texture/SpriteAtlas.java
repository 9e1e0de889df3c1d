package spindrift.engine.particle.texture;

import java.util.EnumSet;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.BakeKey;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;
import spindrift.core.noise.NoiseTextures;

/** Bakes the images of all {@link SpriteShape}s into one texture, and the noise that animates them into another. */
@HashedCode
public final class SpriteAtlas {
    /** Must match particle.glsl. */
    private static final int COLUMNS = 8;

    private static final int ROWS = 4;

    public static final int WIDTH = COLUMNS * SpriteCell.SIDE;
    public static final int HEIGHT = ROWS * SpriteCell.SIDE;
    public static final int NOISE_SIDE = 256;

    /** Their keys in the bake cache. */
    public static final String NAME = BakeKey.of(SpriteAtlas.class, "sprites");

    public static final String NOISE_NAME = BakeKey.of(SpriteAtlas.class, "sprite-noise");

    private SpriteAtlas() {}

    /** Returns the atlas's RGBA texels, as {@link SpriteCell} describes them. */
    public static byte[] bake() {
        byte[] texels = new byte[4 * WIDTH * HEIGHT];
        NoiseVolume smooth = NoiseVolume.gradient();
        PuffBaker puffs = new PuffBaker(smooth, NoiseVolume.cellular());
        // Powder smoke uses the billows' cells.
        for (SpriteShape shape : EnumSet.complementOf(EnumSet.of(SpriteShape.POWDER))) {
            IntStream.range(shape.firstCell(), shape.firstCell() + shape.cells())
                    .parallel()
                    .forEach(index -> {
                        SpriteCell cell =
                                switch (shape) {
                                    case BILLOW, POWDER -> puffs.billow(index);
                                    case WISP -> puffs.wisp(index);
                                    case FLAME -> FlameBaker.flame(smooth, index);
                                    case JET -> WaterBaker.jet(index);
                                    case SHEET -> WaterBaker.sheet(index);
                                    case STREAM -> WaterBaker.stream(index);
                                    case DROPS -> WaterBaker.drops(index);
                                    case STREAK -> spot();
                                    case CHIP -> chip();
                                };
                        int corner = (index / COLUMNS * WIDTH + index % COLUMNS) * SpriteCell.SIDE;
                        cell.copyTo(texels, corner, WIDTH);
                    });
        }
        return texels;
    }

    /** Returns tiling noise: a swirling displacement in red and green, detail in blue, and lumps in alpha. */
    public static byte[] bakeNoise() {
        double step = 1.0 / NOISE_SIDE;
        return NoiseTextures.standardised(List.of(
                NoiseTextures.sample(NOISE_SIDE, (x, y) -> potential(x, y + step) - potential(x, y - step)),
                NoiseTextures.sample(NOISE_SIDE, (x, y) -> potential(x - step, y) - potential(x + step, y)),
                NoiseTextures.sample(NOISE_SIDE, (x, y) -> Noise.fractal(20, new Vec3(x, y, 0.3), 6, 5, 0.6)),
                NoiseTextures.sample(
                        NOISE_SIDE,
                        (x, y) -> -Noise.cells(1, x, y, 7).first()
                                - 0.5 * Noise.cells(2, x, y, 15).first()
                                - 0.25 * Noise.cells(3, x, y, 33).first())));
    }

    /** Returns the stream function of the displacement, whose curl has no divergence (Bridson et al., 2007). */
    private static double potential(double x, double y) {
        return Noise.fractal(10, new Vec3(x, y, 0.3), 4, 3, 0.25);
    }

    private static SpriteCell spot() {
        return SpriteCell.ofThickness((x, y) -> {
            double inside = Math.max(1 - x * x - y * y, 0);
            return inside * inside;
        });
    }

    private static SpriteCell chip() {
        return SpriteCell.ofThickness((x, y) ->
                8 * Math.min(0.25 - 0.3 * y - Math.abs(x + 0.15 * y), 0.65 - Math.abs(y + 0.5 * x)));
    }
}
