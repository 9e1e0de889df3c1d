package spindrift.games.finish;

import java.util.List;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.grade.FilmGrain;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;

/** Adds film grain to a row. This is the CPU version of {@code grain.glsl}, which explains its constants. */
final class GrainNoise {
    private static final double GRAINS_PER_LONG_SIDE = 1920;
    private static final double DEVIATION = 0.055;
    private static final double MAX_GRAINS = 12;
    private static final double GRAIN_WIDTH = 1.5;
    private static final List<Vec2> ROTATIONS = List.of(new Vec2(0.9563, 0.2924), new Vec2(0.4695, 0.8829));

    private GrainNoise() {}

    static void addTo(float[] row, int y, FilmGrain grain, FrameSize size) {
        double perPixel = GRAINS_PER_LONG_SIDE / (grain.size() * size.longSide());
        double width = Math.min(Math.sqrt(1 + perPixel * perPixel), MAX_GRAINS);
        double amount = DEVIATION * grain.amount() / Math.sqrt(1 + perPixel * perPixel / (GRAIN_WIDTH * GRAIN_WIDTH));
        double up = (size.height() / 2.0 - y - 0.5) * perPixel;
        for (int x = 0; x < size.width(); x++) {
            double across = (x + 0.5 - size.width() / 2.0) * perPixel;
            double noise = 0;
            for (int layer = 0; layer < ROTATIONS.size(); layer++) {
                Vec2 turn = ROTATIONS.get(layer);
                noise += Math.sqrt(0.5)
                        * grainsUnder(
                                Hash.hash32(grain.seed() + layer),
                                across * turn.x() - up * turn.z(),
                                across * turn.z() + up * turn.x(),
                                width);
            }
            int at = Frame.CHANNELS * x;
            double level = RowGrader.clamp((float) new Rgb(row[at], row[at + 1], row[at + 2]).luminance());
            for (int i = at; i < at + Frame.CHANNELS; i++) {
                row[i] += (float) (amount * 2 * Math.sqrt(level * (1 - level)) * noise);
            }
        }
    }

    /** Returns the area-weighted sum of the grains under a square, with unit variance. */
    private static double grainsUnder(int seed, double centreX, double centreY, double width) {
        double left = centreX - width / 2;
        double bottom = centreY - width / 2;
        double sum = 0;
        double squares = 0;
        for (int y = (int) Math.floor(bottom); y <= bottom + width; y++) {
            for (int x = (int) Math.floor(left); x <= left + width; x++) {
                double weight = (Math.min(left + width, x + 1) - Math.max(left, x))
                        * (Math.min(bottom + width, y + 1) - Math.max(bottom, y));
                sum += weight * (((Hash.hash32(Hash.hash32(seed + x) + y) >>> 9) + 0.5) / (1 << 23) - 0.5);
                squares += weight * weight;
            }
        }
        return sum / Math.sqrt(squares / 12);
    }
}
