package spindrift.world.sound;

import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.effect.EffectKind;
import spindrift.core.math.Vec3;

/**
 * An effect, as its sound needs it. Times are seconds of the world's action clock, and may be infinite.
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
        DoubleFunction<Vec3> positionM) {}
