package spindrift.actors.ship;

import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;

/** Gives the draw items of the cable that a ship lies to. */
final class AnchorCable {
    private AnchorCable() {}

    static DrawList drawList(ShipEntity entity, ShipView ship, double sceneS) {
        return DrawList.EMPTY;
    }
}
