package spindrift.actors.gunboat;

import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;

/** Gives the draw items of a ship's guns. */
public final class GunsOnDeck {
    private GunsOnDeck() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        return DrawList.EMPTY;
    }
}
