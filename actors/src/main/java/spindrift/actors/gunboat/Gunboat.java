package spindrift.actors.gunboat;

import static spindrift.actors.gunboat.GunboatLines.LINES;

import java.util.Map;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.HullLines;
import spindrift.actors.boat.ShipView;
import spindrift.actors.boat.SteamShip;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelNodes;
import spindrift.core.math.Vec3;

/** The built-in gunboat, a screw gunboat of about 1860. */
public final class Gunboat {
    public static final DeckPlan DECK = GunboatDeck.PLAN;
    public static final SteamShip KIND = new SteamShip(GunboatModel::new, GunboatFunnel.MOUTH_M, GunboatModel.LAMPS);

    public static final ModelNodes.FixedNodes NODES = new ModelNodes.FixedNodes(Map.of(
            "Bow", LINES.side(-1, HullLines.RAIL_M),
            "Stern", LINES.side(1, HullLines.RAIL_M),
            "Bowsprit", GunboatRig.BOWSPRIT_END_M,
            "Funnel", GunboatFunnel.MOUTH_M,
            "Whistle", GunboatFunnel.WHISTLE_M,
            "Foremast", GunboatRig.FOREMAST.top(),
            "Mainmast", GunboatRig.MAINMAST.top(),
            "Bridge", GunboatBridge.WHEEL_M.plus(new Vec3(1.3, 1.6, 0.3)),
            "Foredeck", LINES.deck(0, -11),
            "Afterdeck", LINES.deck(0, 14)));

    private Gunboat() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        return KIND.drawList(ship, sceneS);
    }
}
