package spindrift.actors.sound;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.core.math.Vec3;

/**
 * A sound that comes from one point, which may move. Times are seconds from the scene's start, on the action clock.
 *
 * @param seed differs between any two sounds that play at once
 * @param startS with {@code endS}, the span outside which every part is silent. Either may be infinite
 * @param positionM its world position at any time, including times outside that span
 * @param fast whether it may move at nearly the speed of sound, which makes its delay slower to find
 */
public record PointSound(
        long seed,
        Falloff falloff,
        double startS,
        double endS,
        DoubleFunction<Vec3> positionM,
        List<SoundPart> parts,
        boolean fast) {
    public PointSound {
        parts = List.copyOf(parts);
    }

    /** Creates a sound that moves far more slowly than sound does. */
    public PointSound(
            long seed,
            Falloff falloff,
            double startS,
            double endS,
            DoubleFunction<Vec3> positionM,
            List<SoundPart> parts) {
        this(seed, falloff, startS, endS, positionM, parts, false);
    }

    /** Returns a sound with no start or end. */
    public static PointSound endless(long seed, Falloff falloff, DoubleFunction<Vec3> positionM, SoundPart... parts) {
        return new PointSound(
                seed, falloff, Double.NEGATIVE_INFINITY, Double.POSITIVE_INFINITY, positionM, List.of(parts));
    }
}
