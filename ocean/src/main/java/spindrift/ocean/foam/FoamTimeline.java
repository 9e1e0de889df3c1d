package spindrift.ocean.foam;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;

/** The consecutive foam ticks that still affect an instant, oldest first. The instant lies between the last two. */
@HashTag("FoamPast")
public record FoamTimeline(List<FoamTick> ticks) {
    public FoamTimeline {
        ticks = List.copyOf(ticks);
    }

    public static FoamTimeline at(double actionS, LongFunction<FoamTick> tickAt) {
        long next = (long) Math.floor(actionS * FoamTick.PER_SECOND) + 1;
        return new FoamTimeline(LongStream.rangeClosed(next - FoamTick.HISTORY_TICKS, next)
                .mapToObj(tickAt)
                .toList());
    }

    /** Returns how far the wind has carried the air, interpolated between the last two ticks. */
    public Vec2 windRunM(double actionS) {
        FoamTick before = ticks.get(ticks.size() - 2);
        Vec2 stepM = ticks.get(ticks.size() - 1).windRunM().minus(before.windRunM());
        return before.windRunM().plus(stepM.times(actionS * FoamTick.PER_SECOND - before.index()));
    }
}
