package spindrift.actors.boat;

import static spindrift.actors.boat.SteamerLines.LINES;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Vec3;

/** The steamer's deck plan. Her guns stand in the well deck beside the hatch, and abaft the deckhouse. */
public final class SteamerDeck implements DeckPlan {
    public static final DeckPlan PLAN = new SteamerDeck();

    /** The size of the largest gun that can recoil between her bulwark and her masts. */
    private static final double MOST_SIZE = 0.78;

    private static final double SHARE_AFT = 0.27;
    private static final double PASSAGE_M = 2.13;

    private static final List<GunRow> ROWS = IntStream.rangeClosed(0, GunSize.MOST_PER_SIDE)
            .mapToObj(SteamerDeck::row)
            .toList();

    private static final List<MastLine> MASTS = Stream.of(Rigging.FOREMAST, Rigging.MIZZENMAST)
            .map(mast -> new MastLine(mast.at(0), mast.top(), 0.17))
            .toList();

    private SteamerDeck() {}

    private static GunRow row(int perSide) {
        int aft = (int) Math.round(SHARE_AFT * perSide);
        return GunPorts.rowOn(
                LINES,
                MOST_SIZE,
                List.of(new GunPorts.GunRun(-8.8, -2.7, perSide - aft), new GunPorts.GunRun(8.5, 10.7, aft)));
    }

    @Override
    public double halfWidthM(double yM, double zM) {
        return LINES.halfWidthM(yM, zM);
    }

    @Override
    public double deckHeightM(double xM, double zM) {
        return LINES.deck(xM, zM).y();
    }

    @Override
    public List<MastLine> masts() {
        return MASTS;
    }

    @Override
    public GunRow guns(int perSide) {
        return ROWS.get(perSide);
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

    private static CrewStation at(double xM, double zM, double facingDeg) {
        return new CrewStation(LINES.deck(xM, zM), facingDeg);
    }

    /** Returns a walk beside the deckhouse. It ends short of the lamps there, which hang at head height. */
    private static List<Vec3> passage(double xM, double foreM, double aftM) {
        return List.of(LINES.deck(xM, foreM), LINES.deck(xM, aftM));
    }

    @Override
    public Vec3 hawseM() {
        Vec3 starboardM = SteamerHull.HAWSE_M;
        return new Vec3(-starboardM.x(), starboardM.y(), starboardM.z());
    }
}
