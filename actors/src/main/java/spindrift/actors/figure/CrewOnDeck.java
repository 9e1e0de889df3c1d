package spindrift.actors.figure;

import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;

/** Gives the draw items of a ship's crew. */
public final class CrewOnDeck {
    private CrewOnDeck() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        return DrawList.EMPTY;
    }
}
