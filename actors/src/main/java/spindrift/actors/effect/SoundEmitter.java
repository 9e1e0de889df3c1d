package spindrift.actors.effect;

import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import spindrift.core.math.Vec3;

/**
 * An effect, as its sound needs it. Times are seconds on the action clock, and may be infinite.
 *
 * @param size a factor on its lengths
 * @param strength from 0 to 1, over time
 * @param positionM its world position over time
 */
public record SoundEmitter(
        EffectKind kind,
        long seed,
        double startS,
        double endS,
        double size,
        DoubleUnaryOperator strength,
        DoubleFunction<Vec3> positionM) {
    /** Returns a burst at full strength, from a fixed place. */
    public static SoundEmitter burst(EffectKind kind, long seed, double startS, double size, Vec3 atM) {
        return new SoundEmitter(kind, seed, startS, Double.POSITIVE_INFINITY, size, timeS -> 1, timeS -> atM);
    }

    /** Returns it on the world's clock, given that its own times count from a scene's start. */
    public SoundEmitter inSceneFrom(double sceneStartS) {
        return new SoundEmitter(
                kind,
                seed,
                sceneStartS + startS,
                sceneStartS + endS,
                size,
                worldS -> strength.applyAsDouble(worldS - sceneStartS),
                worldS -> positionM.apply(worldS - sceneStartS));
    }
}
