package spindrift.actors.ship;

import spindrift.actors.boat.BoatNodes;
import spindrift.actors.boat.Boats;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.PlainDeck;
import spindrift.actors.boat.ShipView;
import spindrift.actors.boat.SteamShip;
import spindrift.actors.boat.SteamerDeck;
import spindrift.actors.brig.Brig;
import spindrift.actors.entity.DrawList;
import spindrift.actors.gunboat.Gunboat;
import spindrift.actors.model.ModelNodes;

/** Finds the deck plan, the nodes and the draw items of each built-in hull. */
final class HullKinds {
    private HullKinds() {}

    static DeckPlan deckOf(Hull hull) {
        return switch (hull) {
            case STEAMER -> SteamerDeck.PLAN;
            case GUNBOAT -> Gunboat.DECK;
            case BRIG -> Brig.DECK;
            case ROWBOAT -> new PlainDeck(hull, 0, 0.45);
            case CRATE -> new PlainDeck(hull, 0.55, 0.55);
        };
    }

    static ModelNodes nodesOf(Hull hull, double scale) {
        return switch (hull) {
            case GUNBOAT -> Gunboat.NODES.scaled(scale);
            case BRIG -> Brig.NODES.scaled(scale);
            case STEAMER, ROWBOAT, CRATE -> BoatNodes.of(hull, scale);
        };
    }

    static DrawList drawList(ShipView ship, double sceneS) {
        return switch (ship.look().hull()) {
            case GUNBOAT -> Gunboat.drawList(ship, sceneS);
            case BRIG -> Brig.drawList(ship, sceneS);
            case STEAMER -> SteamShip.STEAMER.drawList(ship, sceneS);
            case ROWBOAT, CRATE -> Boats.drawList(ship, sceneS);
        };
    }
}
