package spindrift.ocean.foam;

import java.util.List;
import java.util.function.LongFunction;
import java.util.stream.LongStream;

/** The consecutive ticks that can still show at some instant, oldest first. The last two lie on either side of it. */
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
}
