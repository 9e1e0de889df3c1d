package spindrift.world.sound;

import java.util.PrimitiveIterator;
import java.util.stream.LongStream;

/** Takes ascending frames a run of consecutive ones at a time. There is at least one frame. */
final class Runs {
    private static final long NONE = -1;

    private final PrimitiveIterator.OfLong frames;
    private long next;

    Runs(LongStream frames) {
        this.frames = frames.iterator();
        next = this.frames.nextLong();
    }

    boolean isSpent() {
        return next == NONE;
    }

    /** The first frame of the next run. */
    long next() {
        return next;
    }

    /** Takes a run that goes no further than {@code last}, and gives the frame after its end. */
    long take(long last) {
        long after = next;
        while (next == after && after <= last) {
            after++;
            next = frames.hasNext() ? frames.nextLong() : NONE;
        }
        return after;
    }
}
