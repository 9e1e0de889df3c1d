package spindrift.actors.brig;

import java.util.Map;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.PlainDeck;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelNodes;

/** The built-in sailing ship. */
public final class Brig {
    public static final DeckPlan DECK = new PlainDeck(Hull.BRIG, 1.7, 3);
    public static final ModelNodes.FixedNodes NODES = new ModelNodes.FixedNodes(Map.of());

    private Brig() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        return DrawList.EMPTY;
    }
}
