package spindrift.actors.claim;

import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;

/** Gives the draw items of the flags on the islands that a ship holds. */
public final class ClaimFlags {
    private ClaimFlags() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        return DrawList.EMPTY;
    }
}
