package spindrift.sky.lightning;

import java.util.ArrayList;
import java.util.List;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.core.time.Time;

/**
 * A lightning strike: one to three strokes down one channel.
 *
 * @param seed picks the channel's shape and the strokes
 * @param at the first stroke's time on the world's action clock
 * @param groundPointM the world position where it meets the sea
 */
public record Strike(long seed, Time at, Vec2 groundPointM) {
    /** The time by which every strike has faded out. */
    public static final Time MAX_DURATION = Time.ofSeconds(0.6);

    private static final double NEXT_STROKE = 0.6;
    private static final double FADING_S = 0.045;
    private static final double MIN_STRENGTH = 0.02;

    /** One pulse of light, {@code afterS} after the first stroke. */
    public record Stroke(double afterS, double strength) {}

    public List<Stroke> strokes() {
        RandomStream random = new RandomStream(Hash.of(seed, "strokes"));
        List<Stroke> strokes = new ArrayList<>(List.of(new Stroke(0, 1)));
        for (int more = random.below(3); more > 0; more--) {
            Stroke last = strokes.get(strokes.size() - 1);
            strokes.add(new Stroke(last.afterS + random.between(0.04, 0.15), NEXT_STROKE * last.strength));
        }
        return strokes;
    }

    /** Returns the peak strength since the previous frame, so that no stroke falls between two frames. */
    public double strengthAt(Time now, Time frameBefore) {
        double nowS = now.minus(at).seconds();
        double beforeS = frameBefore.minus(at).seconds();
        double strongest = 0;
        for (Stroke stroke : strokes()) {
            if (nowS >= stroke.afterS) {
                double fadedS = beforeS < stroke.afterS ? 0 : nowS - stroke.afterS;
                strongest = Math.max(strongest, stroke.strength * StrictMath.exp(-fadedS / FADING_S));
            }
        }
        return strongest < MIN_STRENGTH ? 0 : strongest;
    }
}
