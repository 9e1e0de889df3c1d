package spindrift.engine.particle.texture;

import static spindrift.engine.particle.texture.SpriteCell.SIDE;

import spindrift.core.math.Scalars;

/**
 * Bakes a flame. Fuel burns in a thin sheet where it meets air, so this projects a wrinkled, tapering shell, which is
 * brightest where it is seen edge-on. The cell's mean light holds the temperature.
 */
final class FlameBaker {
    private static final int SLICES = 56;
    private static final float DEPTH = 0.7f;

    /** The sheet's thickness, in units of the fuel field. */
    private static final float SHEET = 0.13f;

    private FlameBaker() {}

    static SpriteCell flame(NoiseVolume noise, int seed) {
        SpriteCell cell = new SpriteCell();
        for (int i = 0; i < SIDE * SIDE; i++) {
            float x = (float) SpriteCell.place(i % SIDE);
            float y = (float) SpriteCell.place(i / SIDE);
            float sheet = 0;
            float core = 0;
            for (int slice = 0; slice < SLICES; slice++) {
                float fuel = fuel(noise, 1.9f * seed, x, y, DEPTH * (1 - (2 * slice + 1f) / SLICES));
                if (fuel > 0) {
                    float within = fuel / SHEET;
                    sheet += within / (1 + within * within * within) / SLICES;
                    core += Math.min(fuel, 0.6f) / SLICES;
                }
            }
            double margin = Scalars.smoothstep(-1, -0.45, y) * Scalars.smoothstep(0.95, 0.75, Math.max(Math.abs(x), y));
            cell.thickness[i] = (float) (margin * (1 - StrictMath.exp(-6 * sheet - 2.5 * core)));
            cell.meanLight[i] = (float) (1 - StrictMath.exp(-3.2 * sheet - 3.5 * core));
        }
        return cell;
    }

    /** Returns a field that is positive inside the flame. Noise bends it more towards the top, into tongues. */
    private static float fuel(NoiseVolume noise, float shift, float x, float y, float z) {
        float height = 0.5f * (y + 1);
        float bend = 0.12f + 0.3f * height;
        float u = x + bend * noise.at(1.5f * x + shift, 1.5f * y, 1.5f * z);
        float radius = (float) Math.sqrt(u * u + z * z);
        float base = Math.max(0.3f - height, 0);
        float fuel = 0.74f - 0.95f * height * height * height - 7 * base * base - 1.15f * radius;
        if (fuel < -0.6f) {
            return fuel;
        }
        u += 0.3f * bend * noise.at(4 * u, 3.5f * y + shift, 4 * z);
        return fuel
                + (0.25f + 0.4f * height) * noise.at(3.6f * u + shift, 1.3f * y + shift, 3 * z)
                + 0.17f * noise.at(9 * u, 3.5f * y, 6 * z + shift);
    }
}
