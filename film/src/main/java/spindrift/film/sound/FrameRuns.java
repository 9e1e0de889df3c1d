package spindrift.film.sound;

import java.util.PrimitiveIterator;
import java.util.stream.LongStream;

/** Splits a non-empty, ascending stream of frames into runs of consecutive frames. */
final class FrameRuns {
    private static final long NONE = -1;

    private final PrimitiveIterator.OfLong frames;
    private long next;

    FrameRuns(LongStream frames) {
        this.frames = frames.iterator();
        next = this.frames.nextLong();
    }

    boolean isExhausted() {
        return next == NONE;
    }

    /** Returns the first frame of the next run. */
    long next() {
        return next;
    }

    /** Consumes a run that goes no further than {@code last}, and returns the frame after its end. */
    long take(long last) {
        long after = next;
        while (next == after && after <= last) {
            after++;
            next = frames.hasNext() ? frames.nextLong() : NONE;
        }
        return after;
    }
}
