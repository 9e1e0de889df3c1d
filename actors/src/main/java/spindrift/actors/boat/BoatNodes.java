package spindrift.actors.boat;

import static spindrift.actors.boat.SteamerLines.LINES;

import java.util.Map;
import spindrift.actors.model.ModelNodes;
import spindrift.core.math.Vec3;

/** The named nodes of the built-in hulls. */
public final class BoatNodes {
    private static final ModelNodes.FixedNodes STEAMER = new ModelNodes.FixedNodes(Map.of(
            "Bow", LINES.side(-1, HullLines.RAIL_M),
            "Stern", LINES.side(1, HullLines.RAIL_M),
            "Funnel", Upperworks.FUNNEL.pointToWorld(new Vec3(0, Upperworks.FUNNEL_HEIGHT_M, 0)),
            "Whistle", Upperworks.FUNNEL.pointToWorld(new Vec3(0, 3.58, -0.8)),
            "Foremast", Rigging.FOREMAST.top(),
            "Mizzenmast", Rigging.MIZZENMAST.top(),
            "Wheelhouse", new Vec3(0, Upperworks.BOAT_DECK_M + 1.6, -0.75),
            "Searchlight", new Vec3(0, Upperworks.BOAT_DECK_M + 2.68, -1.8),
            "Foredeck", LINES.deck(0, -9.5),
            "Afterdeck", LINES.deck(0, 11)));

    private BoatNodes() {}

    /** Returns a hull's nodes, at a multiple of its standard size. Only the steamer has any. */
    public static ModelNodes of(Hull hull, double scale) {
        return hull == Hull.STEAMER ? STEAMER.scaled(scale) : ModelNodes.NONE;
    }
}
