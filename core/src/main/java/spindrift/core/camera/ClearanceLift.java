package spindrift.core.camera;

import java.util.List;
import java.util.function.ToDoubleBiFunction;
import java.util.stream.IntStream;
import spindrift.core.curve.Curve;
import spindrift.core.curve.Keyframe;
import spindrift.core.math.Scalars;

/**
 * Computes a smooth curve that raises a camera early enough to keep its clearance.
 *
 * <p>Smoothing a sliding maximum of the height deficit never gives less than the deficit itself. Alone, that would make
 * a diving camera bounce, since it would be raised now by what it needs only later. So the first pass never aims above
 * the height that an obstacle requires, and a second pass adds the little that is still missing.
 */
public final class ClearanceLift {
    /** The sampling rate, which is the same at any frame rate. */
    public static final int TICKS_PER_SECOND = 30;

    /** One sample of the path, with the most that the eye is too low by from the previous tick to the next, or 0. */
    public record Tick(double heightM, double deficitM) {}

    private final int windowTicks;

    /** The camera starts to rise about {@code smoothingS} before an obstacle, and settles as long after it. */
    public ClearanceLift(double smoothingS) {
        windowTicks = (int) Math.max(Math.round(smoothingS * TICKS_PER_SECOND / 2), 1);
    }

    /** Returns the greatest distance, in ticks, at which one tick affects the lift at another. */
    public int influenceTicks() {
        return 4 * windowTicks + 2;
    }

    /** Returns the lift for consecutive ticks from {@code first}. Between two ticks it is at least the lower. */
    public Curve of(long first, List<Tick> ticks) {
        double[] early = smoothed(windowMax(ticks.size(), (here, near) -> {
            double climbM = ticks.get(near).heightM() - ticks.get(here).heightM();
            return ticks.get(near).deficitM() + Math.min(climbM, 0);
        }));
        double[] rest =
                smoothed(windowMax(ticks.size(), (here, near) -> ticks.get(near).deficitM() - early[near]));
        double[] liftM = IntStream.range(0, ticks.size())
                .mapToDouble(tick -> early[tick] + rest[tick])
                .toArray();
        return new Curve(IntStream.range(0, liftM.length)
                .filter(tick ->
                        tick == 0 || liftM[tick] != liftM[tick - 1] || liftM[tick] != clampedAt(liftM, tick + 1))
                .mapToObj(tick -> new Keyframe((double) (first + tick) / TICKS_PER_SECOND, liftM[tick]))
                .toList());
    }

    private double[] windowMax(int count, ToDoubleBiFunction<Integer, Integer> wantedM) {
        double[] greatest = new double[count];
        for (int here = 0; here < count; here++) {
            for (int near = Math.max(here - windowTicks, 0); near <= Math.min(here + windowTicks, count - 1); near++) {
                greatest[here] = Math.max(greatest[here], wantedM.applyAsDouble(here, near));
            }
        }
        return greatest;
    }

    /** Smooths with a bell kernel that has zero slope at its ends, so that acceleration is continuous. */
    private double[] smoothed(double[] values) {
        double[] means = new double[values.length];
        for (int here = 0; here < values.length; here++) {
            double sum = 0;
            double weights = 0;
            for (int step = -windowTicks; step <= windowTicks; step++) {
                double weight = Scalars.smoothstep(windowTicks + 1, 0, Math.abs(step));
                sum += weight * clampedAt(values, here + step);
                weights += weight;
            }
            means[here] = sum / weights;
        }
        return means;
    }

    private static double clampedAt(double[] values, int index) {
        return values[Math.max(Math.min(index, values.length - 1), 0)];
    }
}
