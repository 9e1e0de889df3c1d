package spindrift.actors.boat;

import static spindrift.actors.boat.HullLines.RAIL_M;
import static spindrift.actors.boat.SteamerLines.LINES;

import java.util.List;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.ShipFittings;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the steamer's hull: plating, bulwarks, deck, and the parts fixed to its outside. */
final class SteamerHull {
    private static final int STATIONS = HullSides.STATIONS;
    private static final double THICKNESS_M = 0.05;
    private static final double HAWSE_STATION = -0.91;
    private static final double HAWSE_LEVEL_M = 1.62;
    static final Vec3 HAWSE_M = LINES.side(HAWSE_STATION, HAWSE_LEVEL_M);

    static final HullSides.HullScheme SCHEME = new HullSides.HullScheme(
            LINES, 14, 28, 1.45, false, new Plating.PaintLevels(0.46, 0.46 + 0.06, 2.12, 9, 1.62, 0));

    private SteamerHull() {}

    static void build(PartBuilder parts, ShipFit fit) {
        GunPorts ports = new GunPorts(LINES, SteamerDeck.PLAN.guns(fit.gunsPerSide()));
        PartBuilder pierced = parts.without(ports.cutouts());
        new HullSides(SCHEME, fit.livery()).addTo(pierced);
        mouldings(pierced.paired());
        pierced.paired().in(Paint.BUFF.riveted()).add(LINES.bulwark(THICKNESS_M));
        rail(parts.paired(), ports);
        parts.in(Paint.PLANKS).add(LINES.planking(18, THICKNESS_M));
        List<Vec3> stem = Shapes.curve(18, up -> LINES.side(-1, Scalars.mix(-1.5, RAIL_M + 0.12, up)));
        parts.in(Paint.BLACK).add(Shapes.bar(stem, Shapes.Z_AXIS, 0.07, 0.1));
        for (double station : new double[] {-0.8, -0.73, -0.66, -0.59, 0.56, 0.63, 0.7}) {
            Fittings.porthole(LINES.onSide(parts.paired(), station, 1.1), 0.12);
        }
        ShipFittings.hawsePipe(LINES.onSide(parts.paired(), HAWSE_STATION, HAWSE_LEVEL_M));
        ShipFittings.anchor(LINES.onSide(fit.anchored() ? parts : parts.paired(), HAWSE_STATION, HAWSE_LEVEL_M));
        if (fit.anchored() && !fit.swinging()) {
            ShipFittings.cable(parts.mirrored(), HAWSE_M);
        }
        parts.in(Paint.RED.times(0.4)).box(0, -0.6, 13.2, 0.1, 2.1, 0.95).box(0, -1.64, 12.1, 0.14, 0.12, 1.6);
        ShipFittings.screw(parts.at(0, -0.95, 12.2));
        ports.addOpen(
                parts,
                THICKNESS_M,
                Paint.RED.times(0.35),
                new Paint(Finish.ENAMEL, fit.livery().hullColour()));
    }

    private static void mouldings(PartBuilder sides) {
        sides.in(Paint.BUFF).tube(Shapes.curve(STATIONS, along -> LINES.side(HullLines.station(along), 2.11)), 0.022);
        List<Vec3> rubbingStrake =
                Shapes.curve(STATIONS, along -> LINES.side(HullLines.station(0.16 + 0.84 * along), 1.48));
        sides.in(Paint.BLACK).tube(rubbingStrake, 0.065);
    }

    /** Adds the cap of the bulwark, and the stays that support it. */
    private static void rail(PartBuilder sides, GunPorts ports) {
        List<Vec3> cap = Shapes.curve(STATIONS, along -> LINES.inside(HullLines.station(along), RAIL_M, THICKNESS_M));
        sides.in(Paint.TEAK).bar(cap, 0.22, 0.08);
        for (int frame = -12; frame <= 12; frame++) {
            double station = frame / 12.8;
            Vec3 foot = LINES.inside(station, LINES.deckLevelM(station), THICKNESS_M)
                    .minus(new Vec3(0.22, 0, 0));
            if (!ports.isInTheWay(foot.z())) {
                sides.in(Paint.BUFF).rod(foot, LINES.inside(station, RAIL_M - 0.06, THICKNESS_M), 0.028);
            }
        }
    }
}
