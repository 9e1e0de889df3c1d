package spindrift.actors.gunboat;

import static spindrift.actors.gunboat.GunboatLines.LINES;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import spindrift.actors.boat.GunPorts;
import spindrift.actors.boat.SteamShipDeck;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The gunboat's deck plan. Her guns stand before and abaft the funnel, and her fittings keep to the centreline. */
final class GunboatDeck extends SteamShipDeck {
    static final GunboatDeck PLAN = new GunboatDeck();

    private static final double RUN_M = 8.4;
    private static final double WIDEST_SPACING_M = 4.2;

    /** The least distance from the funnel to a gun, which leaves it room to recoil past the casing. */
    private static final double OFF_FUNNEL_M = 1.85;

    /** The distance of the walks between guns from the centreline, and of their ends from a gun. */
    private static final double WALK_M = 1.75;

    private static final double OFF_GUN_M = 1.15;

    private GunboatDeck() {
        super(
                LINES,
                GunboatDeck::row,
                List.of(GunboatRig.FOREMAST, GunboatRig.MAINMAST),
                GunboatRig.MAST_RADIUS_M,
                GunboatHull.HAWSE_M);
    }

    private static GunRow row(int perSide) {
        int aft = perSide / 2;
        int fore = perSide - aft;
        double spacingM = Math.min(WIDEST_SPACING_M, RUN_M / fore);
        double gapM = Math.max(OFF_FUNNEL_M - spacingM / 2, 0);
        double beforeM = GunboatFunnel.FOOT.positionM().z() - gapM;
        double abaftM = beforeM + 2 * gapM;
        return GunPorts.rowOn(
                LINES,
                1,
                List.of(
                        new GunPorts.GunRun(beforeM - fore * spacingM, beforeM, fore),
                        new GunPorts.GunRun(abaftM, abaftM + aft * spacingM, aft)));
    }

    @Override
    public CrewStations stations(int gunsPerSide) {
        List<List<Vec3>> walksM = new ArrayList<>();
        List<Vec3> gunsM = guns(gunsPerSide).placesM();
        double[] endsM = DoubleStream.concat(
                        DoubleStream.of(-10.4, 12.6), gunsM.stream().mapToDouble(Vec3::z))
                .sorted()
                .toArray();
        for (int gap = 1; gap < endsM.length; gap++) {
            double foreM = endsM[gap - 1] + OFF_GUN_M;
            double aftM = endsM[gap] - OFF_GUN_M;
            if (aftM - foreM > 1.5) {
                for (double xM : new double[] {WALK_M, -WALK_M}) {
                    walksM.add(Shapes.curve(
                            (int) Math.ceil((aftM - foreM) / 3), aft -> LINES.deck(xM, Scalars.mix(foreM, aftM, aft))));
                }
            }
        }
        walksM.add(List.of(LINES.deck(-1.35, 13.9), LINES.deck(1.35, 13.9)));
        Vec3 wheelM = GunboatBridge.WHEEL_M;
        return new CrewStations(
                Optional.of(new CrewStation(wheelM.plus(new Vec3(0, 0, 0.45)), 0)),
                List.of(at(0.75, -11.15, 0), at(-0.75, -11.15, 0), at(0.8, 12.75, -90), at(-0.8, 12.75, 90)),
                List.of(
                        new CrewStation(wheelM.plus(new Vec3(2.1, 0, 0.1)), 25),
                        new CrewStation(wheelM.plus(new Vec3(-2.1, 0, 0.1)), -50),
                        at(0.4, 14.75, 170),
                        at(1.35, -10.1, 70),
                        at(-1.35, -10.1, -70),
                        at(-0.5, 14.7, 220)),
                walksM);
    }
}
