package spindrift.actors.gunboat;

import static spindrift.actors.boat.HullLines.RAIL_M;
import static spindrift.actors.gunboat.GunboatLines.LINES;
import static spindrift.actors.gunboat.GunboatLines.THICKNESS_M;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.Function;
import spindrift.actors.boat.GunPorts;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.HullLines;
import spindrift.actors.boat.HullSides;
import spindrift.actors.boat.Lifeboat;
import spindrift.actors.boat.Plating;
import spindrift.actors.boat.RakedMast;
import spindrift.actors.boat.ShipFit;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.ShipFittings;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** Builds the gunboat's hull: plating, bulwarks with their ports, deck, and the parts fixed to its outside. */
final class GunboatHull {
    private static final int STATIONS = HullSides.STATIONS;
    private static final double HAWSE_STATION = -0.925;
    private static final double HAWSE_LEVEL_M = 1.52;
    static final Vec3 HAWSE_M = LINES.side(HAWSE_STATION, HAWSE_LEVEL_M);

    /** The number of closed ports on each side of a gunboat that has no guns. */
    private static final int EMPTY_PORTS = 3;

    private static final HullSides.HullScheme SCHEME =
            new HullSides.HullScheme(LINES, 12, 25, 1.2, true, new Plating.PaintLevels(0.3, 0.3, 1.29, 1.44, 1.1, 1));

    private static final Paint OCHRE = new Paint(Finish.ENAMEL, 0.105, 0.018, 0.01);
    private static final Paint ANTIFOULING = new Paint(Finish.RIVETED, 0.12, 0.022, 0.013);
    private static final Paint GILT = new Paint(Finish.METAL, 0.8, 0.5, 0.16);

    private GunboatHull() {}

    static void build(PartBuilder parts, ShipFit fit) {
        Paint topsides = new Paint(Finish.ENAMEL, fit.livery().hullColour());
        GunPorts ports = new GunPorts(LINES, GunboatDeck.PLAN.guns(fit.gunsPerSide()));
        PartBuilder pierced = parts.without(ports.cutouts());
        new HullSides(SCHEME, fit.livery()).addTo(pierced);
        bulwarks(pierced.paired(), ports, topsides);
        ports.addOpen(parts, THICKNESS_M, OCHRE, topsides);
        if (fit.gunsPerSide() == 0) {
            new GunPorts(LINES, GunboatDeck.PLAN.guns(EMPTY_PORTS)).addClosed(parts, topsides);
        }
        parts.in(Paint.PLANKS.times(1.15)).add(LINES.planking(20, THICKNESS_M / 2));
        Hammocks.build(parts.paired(), topsides);
        boats(pierced.paired());
        chainplates(pierced.paired());
        bow(parts, topsides, fit.anchored());
        stern(parts);
        bottom(parts);
    }

    private static List<Vec3> sheerLine(DoubleFunction<Vec3> atStation) {
        return Shapes.curve(STATIONS, along -> atStation.apply(HullLines.station(along)));
    }

    private static void bulwarks(PartBuilder sides, GunPorts ports, Paint topsides) {
        sides.in(Paint.WHITE.times(0.85).riveted()).add(LINES.bulwark(THICKNESS_M));
        sides.in(Paint.TEAK.times(0.7))
                .bar(sheerLine(station -> LINES.inside(station, RAIL_M, THICKNESS_M / 2)), 0.29, 0.07);
        sides.in(OCHRE)
                .bar(sheerLine(station -> LINES.inside(station, LINES.deckLevelM(station), THICKNESS_M)), 0.13, 0.2);
        sides.in(topsides).tube(sheerLine(station -> LINES.side(station, 1.255)), 0.035);
        sides.in(Paint.BUFF).tube(sheerLine(station -> LINES.side(station, 2.29)), 0.016);
        for (int frame = -13; frame <= 14; frame++) {
            double station = frame / 15.0;
            Vec3 footM = LINES.inside(station, LINES.deckLevelM(station), THICKNESS_M);
            if (!ports.isInTheWay(footM.z())) {
                List<Vec3> stanchion = Shapes.line(footM, LINES.inside(station, RAIL_M, THICKNESS_M));
                sides.in(Paint.WHITE.times(0.85)).add(Shapes.bar(stanchion, Shapes.Z_AXIS, 0.11, 0.08));
            }
        }
    }

    /** Adds the channels that spread the shrouds, and the iron straps that hold them down. */
    private static void chainplates(PartBuilder sides) {
        for (RakedMast mast : List.of(GunboatRig.FOREMAST, GunboatRig.MAINMAST)) {
            sides.in(Paint.BLACK)
                    .at(-0.04, -0.04, 0)
                    .bar(Shapes.curve(4, aft -> GunboatRig.channelM(mast, 1.4 * aft - 0.1)), 0.26, 0.06);
            for (Vec3 eyeM : Shapes.curve(GunboatRig.SHROUDS - 1, aft -> GunboatRig.channelM(mast, aft))) {
                DoubleFunction<Vec3> below = downM ->
                        new Vec3(LINES.halfWidthM(eyeM.y() - downM, eyeM.z()) + 0.012, eyeM.y() - downM, eyeM.z());
                sides.in(Paint.IRON.times(0.7))
                        .add(Shapes.bar(
                                List.of(eyeM, below.apply(0.45), below.apply(0.55), below.apply(0.8)),
                                Shapes.Z_AXIS,
                                0.025,
                                0.06));
            }
        }
    }

    /** Adds a boat on each side, swung out on davits that stand in the bulwark. */
    private static void boats(PartBuilder sides) {
        Vec3 foreM = LINES.rail(2.7);
        Vec3 aftM = LINES.rail(6.6);
        Pose abeam = Pose.of(foreM.mix(aftM, 0.5), foreM.minus(aftM).flat().bearingDeg(), 0, 0);
        Lifeboat.hanging(sides.at(abeam).at(0.64, 0.3, 0).mirrored());
    }

    private static void bow(PartBuilder parts, Paint topsides, boolean anchored) {
        List<Vec3> stem = Shapes.curve(12, up -> LINES.side(-1, Scalars.mix(0.3, RAIL_M + 0.05, up)));
        parts.in(topsides).add(Shapes.bar(stem, Shapes.Z_AXIS, 0.09, 0.14));
        List<Vec3> ram = Shapes.curve(14, up -> LINES.side(-1, Scalars.mix(HullLines.KEEL_M + 0.1, 0.3, up)));
        parts.in(ANTIFOULING).add(Shapes.tube(ram, up -> 0.06 + 0.06 * StrictMath.sin(Math.PI * up)));
        ShipFittings.hawsePipe(LINES.onSide(parts.paired(), HAWSE_STATION, HAWSE_LEVEL_M));
        ShipFittings.anchor(LINES.onSide(anchored ? parts : parts.paired(), HAWSE_STATION, HAWSE_LEVEL_M));
        for (double station : new double[] {-0.82, -0.75, -0.68, 0.66, 0.72, 0.78}) {
            Fittings.porthole(LINES.onSide(parts.paired(), station, 0.85), 0.09);
        }
        scroll(parts.paired(), -0.987, 1, 0.2);
        scroll(parts.paired(), -0.952, 1, 0.13);
    }

    private static void stern(PartBuilder parts) {
        scroll(parts.paired(), 0.895, -1, 0.19);
        scroll(parts.paired(), 0.862, -1, 0.12);
    }

    /** Adds a gilt spiral on the side, with a tail of leaves that trails aft for a direction of 1, or else forward. */
    private static void scroll(PartBuilder sides, double station, int direction, double radiusM) {
        DoubleFunction<Vec2> spiral = along -> {
            double angle = 11 * (1 - Math.min(along / 0.7, 1));
            double curlM = radiusM * (1 - angle / 13);
            double tail = Math.max(along - 0.7, 0) / 0.3;
            return new Vec2(
                    -curlM * StrictMath.sin(angle) + 3.4 * radiusM * tail,
                    -curlM * StrictMath.cos(angle) + 0.9 * radiusM * tail * tail);
        };
        Vec3 stepM = LINES.side(station + 1e-3, 2).minus(LINES.side(station, 2));
        double stationPerM = direction * 1e-3 / stepM.length();
        Function<Vec2, Vec3> onSide =
                atM -> LINES.side(Math.max(station + stationPerM * atM.x(), -1), 1.97 + atM.z() / 1.2);
        PartBuilder gilt = sides.in(GILT);
        gilt.add(Shapes.tube(
                Shapes.curve(30, along -> onSide.apply(spiral.apply(along))),
                along -> 0.16 * radiusM * (1.1 - along * along)));
        for (int leaf = 0; leaf < 4; leaf++) {
            Vec2 rootM = spiral.apply(0.68 + 0.06 * leaf);
            Vec2 reachM = new Vec2(1, leaf % 2 == 0 ? -0.35 : 1.1).times(radiusM * (1.1 - 0.15 * leaf));
            gilt.add(Shapes.tube(
                    Shapes.curve(
                            4,
                            along ->
                                    onSide.apply(rootM.plus(new Vec2(reachM.x() * along, reachM.z() * along * along)))),
                    along -> radiusM * (0.02 + 0.65 * along * (1 - along))));
        }
    }

    /** Adds the keel, the bilge keels, and the screw in its aperture before the rudder. */
    private static void bottom(PartBuilder parts) {
        PartBuilder red = parts.in(ANTIFOULING);
        double keelM = 0.07 - Hull.GUNBOAT.draftM();
        red.bar(Shapes.curve(12, aft -> new Vec3(0, keelM, Scalars.mix(-14, 14.55, aft))), 0.16, 0.17);
        red.paired()
                .add(Shapes.bar(
                        Shapes.curve(16, aft -> LINES.side(0.95 * (aft - 0.5), -1.3)), new Vec3(1, -1, 0), 0.04, 0.42));
        red.add(Shapes.bar(Shapes.line(new Vec3(0, keelM, 14.48), new Vec3(0, 0.1, 14.48)), Shapes.Z_AXIS, 0.13, 0.15));
        red.at(0, -1, 0).latheAboutZ(0.3, 12.2, 0.24, 13, 0.17, 13.4, 0, 13.4);
        ShipFittings.screw(parts.at(0, -1, 13.85).scaled(1.05));
        GridMesh blade = GridMesh.of(10, 4, (up, aft) -> {
            double chordM = 0.2 + 1.05 * StrictMath.pow(StrictMath.sin(Math.PI * StrictMath.pow(up, 0.7)), 0.55);
            return new Vec3(0.06 * Math.sqrt(1 - aft), Scalars.mix(keelM, 0.35, up), 14.6 + chordM * aft);
        });
        red.paired().add(blade);
        red.rod(new Vec3(0, keelM, 14.63), new Vec3(0, 0.5, 14.63), 0.07);
        for (double yM : new double[] {-1.4, -0.85, -0.3}) {
            parts.in(Paint.BRASS.times(0.3)).bar(List.of(new Vec3(0, yM, 14.38), new Vec3(0, yM, 15.15)), 0.17, 0.07);
        }
    }
}
