package spindrift.core.camera;

import java.util.function.DoubleFunction;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.time.TickCache;

/**
 * Keeps the horizon level for a view that is given only by its direction.
 *
 * <p>A level camera that passes over its target spins half a turn at the instant that it looks straight down. This
 * class measures that twist on a fixed time grid, and spreads the excess over the surrounding ticks. The result depends
 * on neither the frame rate nor the order of frames, and any other move stays exactly level.
 */
final class HorizonLeveller {
    private static final int TICKS_PER_SECOND = 120;
    /** The number of ticks on either side that a twist is spread over. Half a turn takes 1.5 s. */
    private static final int SPREAD_TICKS = 90;

    private static final double FREE_TWIST_PER_TICK = Math.toRadians(60) / TICKS_PER_SECOND;
    // Sines of the pitch between which smoothing fades in. A whip pan along the horizon is not smoothed.
    private static final double SHALLOW = 0.7;
    private static final double STEEP = 0.9;

    private final DoubleFunction<Vec3> forward;
    private final TickCache<Orientation> levelOrientations = new TickCache<>(4, this::levelAt);
    private final TickCache<Double> excessTwists = new TickCache<>(4 * SPREAD_TICKS, this::excessTwistAfter);

    /** Takes the function from seconds to the unit direction of view. */
    HorizonLeveller(DoubleFunction<Vec3> forward) {
        this.forward = forward;
    }

    Orientation at(double timeS) {
        Orientation level = Orientation.level(forward.apply(timeS));
        long tick = (long) Math.floor(timeS * TICKS_PER_SECOND);
        double rollBefore = rollAt(tick);
        double rollAfter = rollAt(tick + 1);
        if (rollBefore == 0 && rollAfter == 0) {
            return level;
        }
        Orientation before = levelOrientations.at(tick).rolled(rollBefore);
        double twist = before.twistTo(levelOrientations.at(tick + 1).rolled(rollAfter));
        return level.rolled(twist * (timeS * TICKS_PER_SECOND - tick) - before.twistTo(level));
    }

    /** Returns the roll that replaces each sudden twist near a tick with a gradual one. */
    private double rollAt(long tick) {
        double roll = 0;
        for (int ago = 1 - SPREAD_TICKS; ago <= SPREAD_TICKS; ago++) {
            double excess = excessTwists.at(tick - ago);
            if (excess != 0) {
                roll += excess * (Scalars.smoothstep(-SPREAD_TICKS, SPREAD_TICKS, ago - 0.5) - (ago > 0 ? 1 : 0));
            }
        }
        return roll;
    }

    private double excessTwistAfter(long tick) {
        Orientation from = levelOrientations.at(tick);
        Orientation to = levelOrientations.at(tick + 1);
        double steepness =
                Math.max(Math.abs(from.forward().y()), Math.abs(to.forward().y()));
        if (steepness <= SHALLOW) {
            return 0;
        }
        double twist = from.twistTo(to);
        double excess = twist - Scalars.clamp(twist, -FREE_TWIST_PER_TICK, FREE_TWIST_PER_TICK);
        return excess * Scalars.smoothstep(SHALLOW, STEEP, steepness);
    }

    private Orientation levelAt(long tick) {
        return Orientation.level(forward.apply((double) tick / TICKS_PER_SECOND));
    }
}
