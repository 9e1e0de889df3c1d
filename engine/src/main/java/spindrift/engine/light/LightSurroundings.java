package spindrift.engine.light;

import java.util.function.ToDoubleFunction;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * The air and sea around a snapshot's lights.
 *
 * @param exposure a factor on every light: 1 at night, and less by day
 * @param extinctionPerM by haze, rain and fog, at a world position
 * @param windRunM how far the air has drifted
 * @param waveAmplitudeM a bound on how far the sea rises and falls
 * @param slopeDeviation the standard deviation of the sea's slope, along one axis
 */
public record LightSurroundings(
        double exposure,
        ToDoubleFunction<Vec3> extinctionPerM,
        Vec2 windRunM,
        double waveAmplitudeM,
        double slopeDeviation) {
    private static final int PATH_SAMPLES = 6;

    /** Returns the mean extinction per metre between two world positions. */
    double meanExtinctionPerM(Vec3 fromM, Vec3 toM) {
        double sum = 0;
        for (int i = 0; i < PATH_SAMPLES; i++) {
            sum += extinctionPerM.applyAsDouble(fromM.mix(toM, (i + 0.5) / PATH_SAMPLES));
        }
        return sum / PATH_SAMPLES;
    }
}
