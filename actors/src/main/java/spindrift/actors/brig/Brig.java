package spindrift.actors.brig;

import spindrift.actors.boat.BoatLook;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.entity.DrawList;
import java.util.List;
import java.util.Map;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.ModelNodes;
import spindrift.core.math.Pose;
import spindrift.actors.boat.ShipView;
import spindrift.core.math.Vec3;

/** The built-in sailing ship. */
public final class Brig {
    public static final DeckPlan DECK = new BrigDeck();
    public static final ModelNodes.FixedNodes NODES = new ModelNodes.FixedNodes(Map.of(
            "Bow", BrigLines.side(-BrigLines.HALF_LENGTH_M, BrigLines.RAIL_M),
            "Stern", BrigLines.stern(0, BrigLines.RAIL_M),
            "Foremast", Mast.FORE.line().topM(),
            "Mainmast", Mast.MAIN.line().topM(),
            "Wheel", BrigLines.deck(0, BrigDeck.WHEEL_M).plus(Vec3.UP),
            "Foredeck", BrigLines.deck(0, -10.6),
            "Afterdeck", BrigLines.deck(0, 13.5)));

    private Brig() {}

    public static DrawList drawList(ShipView ship, double sceneS) {
        Pose pose = ship.poses().apply(sceneS);
        BoatLook look = ship.look();
        return DrawList.of(new ModelInstance(
                new BrigModel(0), pose, look.scale(), 0, List.of(), look.opacity(), 0, pose.positionM().y()));
    }
}
