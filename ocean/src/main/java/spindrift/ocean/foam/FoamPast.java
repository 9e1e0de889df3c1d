package spindrift.ocean.foam;

import spindrift.engine.digest.HashTag;
import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;
import spindrift.engine.math.Vec2;

/** The consecutive ticks that can still show at some instant, oldest first. The last two lie on either side of it. */
@HashTag("FoamPast")
public record FoamPast(List<FoamTick> ticks) {
    public FoamPast {
        ticks = List.copyOf(ticks);
    }

    public static FoamPast at(double actionS, LongFunction<FoamTick> tickAt) {
        long next = (long) Math.floor(actionS * FoamTick.PER_SECOND) + 1;
        return new FoamPast(LongStream.rangeClosed(next - FoamTick.MEMORY, next)
                .mapToObj(tickAt)
                .toList());
    }

    /** How far the wind has carried the air by the instant that this is the past of. */
    public Vec2 windRunM(double actionS) {
        FoamTick before = ticks.get(ticks.size() - 2);
        Vec2 stepM = ticks.get(ticks.size() - 1).windRunM().minus(before.windRunM());
        return before.windRunM().plus(stepM.times(actionS * FoamTick.PER_SECOND - before.index()));
    }
}
