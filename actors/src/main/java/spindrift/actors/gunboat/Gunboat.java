package spindrift.actors.gunboat;

import java.util.Map;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.PlainDeck;
import spindrift.actors.boat.ShipView;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelNodes;

/** The built-in gunboat. */
public final class Gunboat {
    public static final DeckPlan DECK = new PlainDeck(Hull.GUNBOAT, 1.3, 2.2);
    public static final ModelNodes.FixedNodes NODES = new ModelNodes.FixedNodes(Map.of());

    private Gunboat() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        return DrawList.EMPTY;
    }
}
