package spindrift.actors.battle;

import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;

/** Gives the draw items of a ship's gunfire and of her damage. */
public final class BattleEffects {
    private BattleEffects() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        return DrawList.EMPTY;
    }
}
