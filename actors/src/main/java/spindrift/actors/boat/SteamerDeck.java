package spindrift.actors.boat;

import static spindrift.actors.boat.SteamerLines.LINES;

import java.util.List;
import java.util.Optional;
import spindrift.core.math.Vec3;

/** The steamer's deck plan. Her guns stand in the well deck beside the hatch, and abaft the deckhouse. */
public final class SteamerDeck extends SteamShipDeck {
    public static final DeckPlan PLAN = new SteamerDeck();

    /** The size of the largest gun that can recoil between her bulwark and her masts. */
    private static final double MOST_SIZE = 0.78;

    private static final double SHARE_AFT = 0.27;
    private static final double PASSAGE_M = 2.13;

    private SteamerDeck() {
        super(LINES, SteamerDeck::row, List.of(Rigging.FOREMAST, Rigging.MIZZENMAST), 0.17, SteamerHull.HAWSE_M);
    }

    private static GunRow row(int perSide) {
        int aft = (int) Math.round(SHARE_AFT * perSide);
        return GunPorts.rowOn(
                LINES,
                MOST_SIZE,
                List.of(new GunPorts.GunRun(-8.8, -2.7, perSide - aft), new GunPorts.GunRun(8.5, 10.7, aft)));
    }

    @Override
    public CrewStations stations(int gunsPerSide) {
        double bridgeM = Upperworks.BOAT_DECK_M;
        return new CrewStations(
                Optional.of(new CrewStation(new Vec3(0, bridgeM, -0.85), 0)),
                List.of(at(0.75, -10.35, 0), at(-0.75, -10.35, 0), at(0.75, 12.3, -70), at(0, 8.3, 180)),
                List.of(
                        new CrewStation(new Vec3(1.9, bridgeM, -1.5), 20),
                        at(0, -12.2, 0),
                        new CrewStation(new Vec3(-1.9, bridgeM, -1.5), -40),
                        at(-0.35, 13.25, 200),
                        new CrewStation(new Vec3(0, bridgeM, 7.1), 180),
                        at(0, -2.9, 0)),
                List.of(
                        passage(PASSAGE_M, -0.6, 2.2),
                        passage(-PASSAGE_M, 3.05, 5.8),
                        passage(-PASSAGE_M, -0.6, 2.2),
                        passage(PASSAGE_M, 3.05, 5.8)));
    }

    /** Returns a walk beside the deckhouse. It ends short of the lamps there, which hang at head height. */
    private static List<Vec3> passage(double xM, double foreM, double aftM) {
        return List.of(LINES.deck(xM, foreM), LINES.deck(xM, aftM));
    }
}
