package spindrift.actors.boat;

import spindrift.core.digest.HashTag;

/**
 * Where a mast is shot through. It is part of a model's id, since the mesh is cut there.
 *
 * @param mast its index in the deck plan
 * @param yM the height of the break above the waterline
 */
@HashTag("MastBreak")
public record MastBreak(int mast, double yM) {

    /** Returns whether it takes away what is fixed to a mast at a height. */
    public boolean carriesAway(int otherMast, double heightM) {
        return mast == otherMast && heightM > yM;
    }
}
