package spindrift.actors.brig;

import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import spindrift.actors.boat.DeckPlan;
import spindrift.actors.boat.GunSize;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The brig's deck plan. Her fittings stand on the centreline, with a gangway on each side between them and the guns. */
final class BrigDeck implements DeckPlan {
    static final DeckPlan PLAN = new BrigDeck();

    static final double WHEEL_M = 10;
    static final double CAPSTAN_M = 7.3;
    static final double HAWSE_M = -14.3;
    static final double HAWSE_LEVEL_M = 1.95;

    private static final double BATTERY_MIDDLE_M = 0.4;
    private static final double BATTERY_LENGTH_M = 20.6;
    private static final double WIDEST_SPACING_M = 3.2;

    /** The length of side that a standard gun and its crew need. */
    private static final double GUN_ROOM_M = 1.85;

    /** The distance from a standard gun's trunnions to the inside of the bulwark. */
    private static final double CARRIAGE_M = 0.46;

    private static final double GANGWAY_M = 0.91;

    @Override
    public double halfWidthM(double yM, double zM) {
        double levelM = BrigLines.levelM(yM, zM);
        boolean outside = levelM > BrigLines.RAIL_M || levelM < BrigLines.RABBET_M || zM > BrigLines.sternM(levelM);
        return outside ? 0 : BrigLines.at(zM, levelM).x();
    }

    @Override
    public double deckHeightM(double xM, double zM) {
        return BrigLines.deck(xM, zM).y();
    }

    @Override
    public List<MastLine> masts() {
        return List.of(Mast.FORE.line(), Mast.MAIN.line());
    }

    @Override
    public GunRow guns(int perSide) {
        double spacingM = Math.min(BATTERY_LENGTH_M / perSide, WIDEST_SPACING_M);
        double size = Math.min(spacingM / GUN_ROOM_M, 1);
        double levelM = BrigLines.DECK_M + size * GunSize.TRUNNION_HEIGHT_M;
        return new GunRow(
                IntStream.range(0, perSide)
                        .mapToDouble(gun -> BATTERY_MIDDLE_M + (gun + 0.5 - perSide / 2.0) * spacingM)
                        .mapToObj(zM ->
                                BrigLines.deck(BrigLines.inside(zM, levelM).x() - size * CARRIAGE_M, zM))
                        .toList(),
                size);
    }

    @Override
    public CrewStations stations(int gunsPerSide) {
        return new CrewStations(
                Optional.of(station(0, WHEEL_M + 0.6, 0)),
                List.of(
                        station(0.4, Mast.MAIN.zM - 1.35, 180),
                        station(-0.4, Mast.FORE.zM + 1.3, 0),
                        station(-0.4, Mast.MAIN.zM - 1.3, 180),
                        station(0.4, Mast.FORE.zM + 1.3, 0)),
                List.of(
                        station(1.3, 12.7, 20),
                        station(1.15, -12.2, 15),
                        station(-1.4, 13, -50),
                        station(-1.15, -12, -30),
                        station(-0.9, 11.2, 0),
                        station(0.9, 14.4, 140)),
                List.of(gangway(GANGWAY_M), gangway(-GANGWAY_M)));
    }

    @Override
    public Vec3 hawseM() {
        return BrigLines.at(HAWSE_M, HAWSE_LEVEL_M);
    }

    private static CrewStation station(double xM, double zM, double facingDeg) {
        return new CrewStation(BrigLines.deck(xM, zM), facingDeg);
    }

    private static List<Vec3> gangway(double xM) {
        return Shapes.curve(4, along -> BrigLines.deck(xM, Scalars.mix(-5.2, 1.6, along)));
    }
}
