package spindrift.actors.boat;

import java.util.ArrayList;
import java.util.List;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.core.math.Vec3;

/** The steamer's lamps. */
final class SteamerLamps {
    /** The distance of a deck lamp from its wall. */
    private static final double BRACKET_M = 0.3;

    private static final double DECK_LAMP_M = 3.3;

    static final ShipLamps ALL = new ShipLamps(
            underWay(),
            ShipLamps.ShipLamp.clear(new Vec3(0, 5.7, -11.5), 0.1, 16)
                    .hungFrom(0, Rigging.FOREMAST.at(8.5).y()));

    private SteamerLamps() {}

    private static List<ShipLamps.ShipLamp> underWay() {
        List<ShipLamps.ShipLamp> lamps = new ArrayList<>();
        lamps.add(ShipLamps.ShipLamp.masthead(Rigging.FOREMAST.at(7.05).plus(new Vec3(0, 0, -0.27)))
                .hungFrom(0, Rigging.FOREMAST.at(6.88).y()));
        // The stern light is also the after anchor light.
        lamps.add(ShipLamps.ShipLamp.clear(SteamerLines.LINES.side(1, HullLines.RAIL_M + 0.15), 0.08, 15));
        for (int side = -1; side <= 1; side += 2) {
            lamps.add(ShipLamps.ShipLamp.sidelight(Upperworks.SIDELIGHT_M, side));
            for (int lamp = -1; lamp <= 1; lamp++) {
                Vec3 wallM = new Vec3(side * (Upperworks.HOUSE_HALF_M + BRACKET_M), DECK_LAMP_M, 2.62 + 3.6 * lamp);
                lamps.add(ShipLamps.ShipLamp.oil(wallM, 0.022, 9));
            }
        }
        lamps.add(ShipLamps.ShipLamp.oil(new Vec3(0, DECK_LAMP_M, Upperworks.FORE_M - BRACKET_M), 0.03, 9));
        lamps.add(ShipLamps.ShipLamp.oil(new Vec3(0, DECK_LAMP_M, Upperworks.AFT_M + BRACKET_M), 0.03, 9));
        // The wheelhouse's lamp, and the working lamps over the foredeck and the boat deck.
        lamps.add(ShipLamps.ShipLamp.oil(new Vec3(0, Upperworks.BOAT_DECK_M + 1.9, -0.45), 0.06, 9)
                .withShadows());
        lamps.add(ShipLamps.ShipLamp.oil(Rigging.FOREMAST.at(4.2).plus(new Vec3(0, 0, 0.75)), 0.2, 22)
                .withShadows()
                .hungFrom(0, Rigging.FOREMAST.at(4.45).y()));
        lamps.add(ShipLamps.ShipLamp.oil(Rigging.MIZZENMAST.at(5.2).plus(new Vec3(0, 0, -0.75)), 0.2, 22)
                .withShadows()
                .hungFrom(1, Rigging.MIZZENMAST.at(5.45).y()));
        return List.copyOf(lamps);
    }

    /** Adds the lanterns, with the brackets of those that stand off a mast. */
    static void build(PartBuilder parts, BreakableRig rig, ShipFit fit) {
        ALL.build(parts, fit.anchored(), fit.breaks());
        PartBuilder iron = parts.in(Paint.BLACK);
        Vec3 shelfM = Rigging.FOREMAST.at(6.88);
        iron.onJoint(rig.onMast(0, shelfM).joint()).at(shelfM).box(0, 0, -0.18, 0.24, 0.04, 0.4);
        Vec3 foreM = Rigging.FOREMAST.at(4.45);
        iron.onJoint(rig.onMast(0, foreM).joint())
                .rod(foreM, Rigging.FOREMAST.at(4.2).plus(new Vec3(0, 0.25, 0.78)), 0.022);
        Vec3 aftM = Rigging.MIZZENMAST.at(5.45);
        iron.onJoint(rig.onMast(1, aftM).joint())
                .rod(aftM, Rigging.MIZZENMAST.at(5.2).plus(new Vec3(0, 0.25, -0.78)), 0.022);
        ALL.addPendant(parts, fit.anchored(), fit.breaks());
    }
}
