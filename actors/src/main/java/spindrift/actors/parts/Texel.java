package spindrift.actors.parts;

import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.actors.model.Material;
import spindrift.actors.model.TextureImage;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Noise;

/** One point of a procedural texture. */
public record Texel(Rgb colour, double reliefM, double roughness) {
    private static final int NOISE_SIDE = 256;
    private static final double[] NOISE = noiseTable();
    private static final int LEVELS = 4095;
    private static final int[] SRGB = IntStream.rangeClosed(0, LEVELS)
            .mapToDouble(level -> (double) level / LEVELS)
            .mapToInt(linear -> (int) Math.round(
                    255 * (linear < 0.0031308 ? 12.92 * linear : 1.055 * StrictMath.pow(linear, 1 / 2.4) - 0.055)))
            .toArray();

    /** Returns tabulated fractal noise from about -1 to 1, which tiles the unit square with four features a side. */
    public static double noise(double u, double v) {
        double x = u * NOISE_SIDE;
        double y = v * NOISE_SIDE;
        int left = (int) Math.floor(x);
        int top = (int) Math.floor(y);
        return Scalars.mix(
                Scalars.mix(noiseAt(left, top), noiseAt(left + 1, top), x - left),
                Scalars.mix(noiseAt(left, top + 1), noiseAt(left + 1, top + 1), x - left),
                y - top);
    }

    /** Generates the textures of a surface that covers {@code sizeM}. */
    public static Material.Maps paint(int width, int height, Vec2 sizeM, GridMesh.Surface<Texel> surface) {
        byte[] colours = new byte[4 * width * height];
        byte[] roughnesses = new byte[colours.length];
        byte[] normals = new byte[colours.length];
        float[] reliefM = new float[width * height];
        for (int at = 0; at < reliefM.length; at++) {
            int row = at / width;
            Texel texel = surface.at((at % width + 0.5) / width, (row + 0.5) / height);
            store(colours, at, srgb(texel.colour.r()), srgb(texel.colour.g()), srgb(texel.colour.b()));
            store(roughnesses, at, 0, level(texel.roughness), 0);
            reliefM[at] = (float) texel.reliefM;
        }
        for (int at = 0; at < reliefM.length; at++) {
            int count = reliefM.length;
            double alongU = (reliefM[(at + 1) % count] - reliefM[(at + count - 1) % count]) * width / (2 * sizeM.x());
            double alongV =
                    (reliefM[(at + width) % count] - reliefM[(at + count - width) % count]) * height / (2 * sizeM.z());
            // As in glTF, green points towards the first row.
            Vec3 normal = new Vec3(-alongU, alongV, 1).normalized();
            store(normals, at, level(0.5 + normal.x() / 2), level(0.5 + normal.y() / 2), level(0.5 + normal.z() / 2));
        }
        return new Material.Maps(
                Optional.of(new TextureImage(width, height, colours)),
                Optional.of(new TextureImage(width, height, normals)),
                Optional.of(new TextureImage(width, height, roughnesses)),
                Optional.empty());
    }

    /** Fills the table on one thread, since parallel workers would deadlock on this class's initialisation. */
    private static double[] noiseTable() {
        double[] table = new double[NOISE_SIDE * NOISE_SIDE];
        for (int y = 0; y < NOISE_SIDE; y++) {
            for (int x = 0; x < NOISE_SIDE; x++) {
                table[y * NOISE_SIDE + x] = Noise.fractal(7, new Vec3(x, y, 80).times(1.0 / NOISE_SIDE), 4, 6, 0.62);
            }
        }
        return table;
    }

    private static double noiseAt(int x, int y) {
        return NOISE[(y & (NOISE_SIDE - 1)) * NOISE_SIDE + (x & (NOISE_SIDE - 1))];
    }

    private static int srgb(double linear) {
        return SRGB[(int) (LEVELS * Scalars.clamp(linear, 0, 1) + 0.5)];
    }

    private static int level(double share) {
        return (int) (255 * Scalars.clamp(share, 0, 1) + 0.5);
    }

    private static void store(byte[] rgba, int texel, int red, int green, int blue) {
        rgba[4 * texel] = (byte) red;
        rgba[4 * texel + 1] = (byte) green;
        rgba[4 * texel + 2] = (byte) blue;
        rgba[4 * texel + 3] = (byte) 255;
    }
}
