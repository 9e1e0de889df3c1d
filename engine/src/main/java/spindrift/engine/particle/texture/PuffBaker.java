package spindrift.engine.particle.texture;

import static spindrift.engine.particle.texture.SpriteCell.SIDE;

import java.util.Arrays;
import spindrift.core.math.Scalars;

/** Bakes a puff of smoke: it ray-marches a volume from the front, lit from each of four sides in turn. */
record PuffBaker(NoiseVolume smooth, NoiseVolume lumps) {
    private static final int SLICES = 64;

    /** The optical depths across the volume's half-width at a density of 1, for the view and for light. */
    private static final float VIEW_EXTINCTION = 11;

    private static final float LIGHT_EXTINCTION = 7;

    private interface DensityField {
        float at(float x, float y, float z);
    }

    /** Returns a ball with three sizes of lump on it, and frayed edges. */
    SpriteCell billow(int seed) {
        float shift = 1.7f * seed;
        return march((x, y, z) -> {
            float depth = 0.97f - (float) Math.sqrt(x * x + y * y + z * z);
            if (depth > 0) {
                depth -= 0.46f * lumps.at(1.7f * x + shift, 1.7f * y + 0.6f * shift, 1.7f * z);
            }
            if (depth > 0 && depth < 0.4f) {
                depth -= 0.2f * lumps.at(4.1f * y, 4.1f * z + shift, 4.1f * x);
                if (depth > -0.02f) {
                    depth -= 0.085f * lumps.at(9.5f * z + shift, 9.5f * x, 9.5f * y);
                    depth += 0.028f * smooth.at(17 * x, 17 * y + shift, 17 * z);
                }
            }
            return Math.min(9 * depth, 1);
        });
    }

    /** Returns thin smoke, drawn out into folds. */
    SpriteCell wisp(int seed) {
        float shift = 1.3f * seed;
        return march((x, y, z) -> {
            float inside = 1 - (x * x + y * y + z * z);
            if (inside <= 0) {
                return 0;
            }
            float u = x + 0.3f * smooth.at(1.6f * x + shift, 1.6f * y, 1.6f * z);
            float v = y + 0.3f * smooth.at(1.6f * y, 1.6f * z + shift, 1.6f * x);
            float noise = smooth.at(2 * u, 2 * v + shift, 2 * z)
                    + 0.6f * smooth.at(5 * v + shift, 5 * u, 4 * z)
                    + 0.35f * smooth.at(12 * u, 12 * v, 8 * z + shift);
            return 0.6f * inside * (inside - 0.35f + 1.3f * noise);
        });
    }

    private static SpriteCell march(DensityField field) {
        SpriteCell cell = new SpriteCell();
        float[] density = new float[SIDE * SIDE];
        float[] seen = new float[SIDE * SIDE];
        float[] transmittance = new float[SIDE * SIDE];
        float[][] lit = new float[4][SIDE * SIDE];
        Arrays.fill(transmittance, 1);
        for (int slice = 0; slice < SLICES; slice++) {
            float z = 1 - (2 * slice + 1f) / SLICES;
            for (int i = 0; i < density.length; i++) {
                float x = (float) SpriteCell.place(i % SIDE);
                float y = (float) SpriteCell.place(i / SIDE);
                density[i] = Math.max(field.at(x, y, z), 0);
                float depth = density[i] * VIEW_EXTINCTION * 2 / SLICES;
                seen[i] = transmittance[i] * depth / (1 + depth);
                transmittance[i] -= seen[i];
                cell.thickness[i] += density[i] * 2 / SLICES;
            }
            sweep(density, seen, lit[0], SIDE - 1, SIDE, -1);
            sweep(density, seen, lit[1], 0, SIDE, 1);
            sweep(density, seen, lit[2], SIDE * (SIDE - 1), 1, -SIDE);
            sweep(density, seen, lit[3], 0, 1, SIDE);
        }
        for (int i = 0; i < density.length; i++) {
            // Empty texels take a middling light, so that filtering brings no dark rim.
            float empty = 0.002f;
            float perCover = 1 / (1 - transmittance[i] + empty);
            cell.acrossLight[i] = 0.5f * (lit[0][i] - lit[1][i]) * perCover;
            cell.upLight[i] = 0.5f * (lit[2][i] - lit[3][i]) * perCover;
            cell.meanLight[i] = (0.25f * (lit[0][i] + lit[1][i] + lit[2][i] + lit[3][i]) + 0.7f * empty) * perCover;
            cell.thickness[i] = (float) Scalars.clamp(0.85 * cell.thickness[i], 0, 1);
        }
        return cell;
    }

    /** Adds the light from one side of a slice. It falls off more slowly than Beer's law, as scattered light does. */
    private static void sweep(float[] density, float[] seen, float[] lit, int first, int nextRay, int nextTexel) {
        for (int ray = 0; ray < SIDE; ray++) {
            float depth = 0;
            int i = first + ray * nextRay;
            for (int step = 0; step < SIDE; step++, i += nextTexel) {
                if (density[i] > 0) {
                    depth += density[i] * LIGHT_EXTINCTION * 2 / SIDE;
                    lit[i] += seen[i] / (1 + depth + 0.25f * depth * depth);
                }
            }
        }
    }
}
