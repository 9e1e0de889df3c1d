package spindrift.ocean.foam;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;
import spindrift.ocean.spectrum.SeaState;

/** One foam step, at {@code index / PER_SECOND} on the action clock, with how far the wind has carried the air. */
@HashTag("FoamTick")
public record FoamTick(long index, SeaState sea, Vec2 windRunM) {
    public static final int PER_SECOND = 10;
    /** How long foam lasts: 16 ticks as a breaking crest, 80 more as wash, and 102 more as residue. */
    public static final int HISTORY_TICKS = 200;

    public static double actionS(long index) {
        return (double) index / PER_SECOND;
    }
}
