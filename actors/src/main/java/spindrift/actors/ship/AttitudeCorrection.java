package spindrift.actors.ship;

import java.util.List;
import java.util.function.Function;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import spindrift.actors.entity.WaterQuery;
import spindrift.actors.motion.Steering.Attitude;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.cache.Caches;
import spindrift.core.math.Scalars;

/**
 * The change in a hull's heave, pitch and roll when it is drawn on another sea than it was simulated on.
 *
 * <p>A hull's springs are linear, so the change is their response to the difference between the two seas. That is
 * exactly zero where the seas are equal. The springs are damped, so only a bounded past is needed.
 */
final class AttitudeCorrection {
    static final Attitude NONE = new Attitude(0, 0, 0);

    /** The interval in ticks at which the seas are compared. The difference is interpolated between. */
    private static final int STEP_TICKS = 5;

    private static final int STEPS_KEPT = 1024;

    /** The length of the past that is used, in decay times of the slowest spring. */
    private static final double DECAYS = 6;

    /** The fraction of that past over which the difference fades in, so that the result is continuous in time. */
    private static final double FADED_SHARE = 0.2;

    private final ShipTrack track;
    private final Buoyancy buoyancy;
    private final WaterQuery water;
    private final Function<Long, Attitude> differences = Caches.memoize(STEPS_KEPT, this::differenceAtStep);

    AttitudeCorrection(ShipTrack track, Buoyancy buoyancy, WaterQuery water) {
        this.track = track;
        this.buoyancy = buoyancy;
        this.water = water;
    }

    /** Returns what to add to the track's attitude at a time. */
    Attitude changeAt(double sceneS) {
        double now = sceneS * ShipActor.TICKS_PER_SECOND;
        long tick = (long) Math.floor(now);
        if (tick < 0) {
            // The track has no springs before its start either.
            return differenceAt(tick, differences::apply)
                    .mix(differenceAt(tick + 1, differences::apply), now - (double) tick);
        }
        double pastTicks = DECAYS * buoyancy.slowestDecayS() * ShipActor.TICKS_PER_SECOND;
        double oldest = now - pastTicks;
        double whole = oldest + FADED_SHARE * pastTicks;
        long first = Math.max((long) Math.floor(oldest), 0);
        PlanarMotion motion = track.motionAt(tick);
        long firstStep = first / STEP_TICKS;
        List<Attitude> steps = LongStream.rangeClosed(firstStep, (tick + 1) / STEP_TICKS + 1)
                .mapToObj(differences::apply)
                .toList();
        LongFunction<Attitude> faded = at -> NONE.mix(
                differenceAt(at, step -> steps.get((int) (step - firstStep))),
                Scalars.smoothstep(oldest, whole, (double) at));
        ShipState before = Buoyancy.settled(motion, faded.apply(first));
        ShipState after = before;
        for (long next = first + 1; next <= tick + 1; next++) {
            before = after;
            after = buoyancy.towards(before, motion, faded.apply(next));
        }
        return before.attitude().mix(after.attitude(), now - (double) tick);
    }

    private static Attitude differenceAt(long tick, LongFunction<Attitude> atStep) {
        long step = Math.floorDiv(tick, STEP_TICKS);
        double share = (double) Math.floorMod(tick, STEP_TICKS) / STEP_TICKS;
        return atStep.apply(step).mix(atStep.apply(step + 1), share);
    }

    private Attitude differenceAtStep(long step) {
        ShipState simulated = track.stateAt(step * STEP_TICKS);
        Attitude drawn = track.equilibriumOn(water, step * STEP_TICKS);
        return new Attitude(
                drawn.heightM() - simulated.heaveM().rest(),
                drawn.pitchDeg() - simulated.pitchDeg().rest(),
                drawn.rollDeg() - simulated.rollDeg().rest());
    }
}
