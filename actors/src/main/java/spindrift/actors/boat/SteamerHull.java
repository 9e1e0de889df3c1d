package spindrift.actors.boat;

import static spindrift.actors.boat.HullLines.RAIL_M;

import java.util.List;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the steamer's hull: plating, bulwarks, deck, and the parts fixed to its outside. */
final class SteamerHull {
    private static final int STATIONS = HullSides.STATIONS;
    private static final double THICKNESS_M = 0.05;
    private static final double HAWSE_STATION = -0.91;
    private static final double HAWSE_LEVEL_M = 1.62;
    private static final int CABLE_LINKS = 44;

    private SteamerHull() {}

    static void build(PartBuilder parts, Livery livery, boolean anchored) {
        new HullSides(livery).addTo(parts);
        mouldings(parts.paired());
        bulwarks(parts.paired());
        parts.in(Paint.PLANKS)
                .add(GridMesh.of(STATIONS, 18, (along, across) -> {
                            double station = HullLines.station(along);
                            Vec3 edge = inside(station, HullLines.deckLevelM(station));
                            return new Vec3(edge.x() * (2 * across - 1), edge.y(), edge.z());
                        })
                        .withTopDownUvs());
        List<Vec3> stem = Shapes.curve(18, up -> HullLines.side(-1, Scalars.mix(-1.5, RAIL_M + 0.12, up)));
        parts.in(Paint.BLACK).add(Shapes.bar(stem, Shapes.Z_AXIS, 0.07, 0.1));
        for (double station : new double[] {-0.8, -0.73, -0.66, -0.59, 0.56, 0.63, 0.7}) {
            Fittings.porthole(onSide(parts.paired(), station, 1.1), 0.12);
        }
        onSide(parts.paired(), HAWSE_STATION, HAWSE_LEVEL_M)
                .in(Paint.IRON)
                .latheAboutZ(0.24, 0, 0.22, 0.06, 0.15, 0.06, 0.12, 0.01, 0, 0.01);
        anchor(onSide(anchored ? parts : parts.paired(), HAWSE_STATION, HAWSE_LEVEL_M));
        if (anchored) {
            cable(parts.mirrored());
        }
        sternGear(parts);
    }

    private static void mouldings(PartBuilder sides) {
        sides.in(Paint.BUFF)
                .tube(Shapes.curve(STATIONS, along -> HullLines.side(HullLines.station(along), 2.11)), 0.022);
        List<Vec3> rubbingStrake =
                Shapes.curve(STATIONS, along -> HullLines.side(HullLines.station(0.16 + 0.84 * along), 1.48));
        sides.in(Paint.BLACK).tube(rubbingStrake, 0.065);
    }

    private static void bulwarks(PartBuilder sides) {
        sides.in(Paint.BUFF.riveted()).add(GridMesh.of(STATIONS, 3, (along, up) -> {
            double station = HullLines.station(along);
            return inside(station, Scalars.mix(HullLines.deckLevelM(station), RAIL_M, up));
        }));
        sides.in(Paint.TEAK).bar(Shapes.curve(STATIONS, along -> inside(HullLines.station(along), RAIL_M)), 0.22, 0.08);
        for (int frame = -12; frame <= 12; frame++) {
            double station = frame / 12.8;
            Vec3 foot = inside(station, HullLines.deckLevelM(station)).minus(new Vec3(0.22, 0, 0));
            sides.in(Paint.BUFF).rod(foot, inside(station, RAIL_M - 0.06), 0.028);
        }
    }

    private static Vec3 inside(double station, double levelM) {
        Vec3 outer = HullLines.side(station, levelM);
        return new Vec3(Math.max(0, outer.x() - THICKNESS_M), outer.y(), outer.z() - station * THICKNESS_M);
    }

    private static PartBuilder onSide(PartBuilder parts, double station, double levelM) {
        return parts.facing(HullLines.side(station, levelM), HullLines.outwards(station, levelM));
    }

    /** Adds an anchor that hangs from a hawse pipe at the builder's origin. */
    private static void anchor(PartBuilder hawse) {
        PartBuilder iron = hawse.in(new Paint(Finish.CLOTH, 0.06, 0.04, 0.03)).at(0, 0, 0.13);
        iron.tube(Shapes.ring(0.1, 12), 0.028).box(0, -0.62, 0, 0.1, 1.1, 0.09);
        List<Vec3> arms = Shapes.curve(12, along -> {
            double angle = 2.6 * along - 1.3;
            return new Vec3(0.55 * StrictMath.sin(angle), -0.6 - 0.58 * StrictMath.cos(angle), 0);
        });
        iron.add(Shapes.tube(arms, along -> 0.075 - 0.07 * Math.abs(along - 0.5)));
        iron.paired().at(Pose.of(new Vec3(0.47, -0.9, 0), 0, 0, 22)).lathe(0, -0.05, 0.12, 0.06, 0, 0.36);
        iron.rod(new Vec3(-0.4, -0.24, 0.03), new Vec3(0.4, -0.24, 0.03), 0.034);
    }

    /** Adds a chain that leads forward and down from a hawse pipe, into the water. */
    private static void cable(PartBuilder parts) {
        Vec3 hawseM = HullLines.side(HAWSE_STATION, HAWSE_LEVEL_M).plus(new Vec3(0.06, 0, 0));
        List<Vec3> path = Shapes.curve(
                CABLE_LINKS,
                along -> hawseM.plus(new Vec3(0.9 * along, -5.2 * along + 1.2 * along * along, -5 * along)));
        List<Vec3> link = Shapes.ring(0.055, 8).stream()
                .map(point -> new Vec3(point.x(), 0, 1.8 * point.y()))
                .toList();
        for (int index = 0; index < CABLE_LINKS; index++) {
            parts.facing(path.get(index), path.get(index + 1).minus(path.get(index)))
                    .at(Pose.of(Vec3.ZERO, 0, 0, 90 * index))
                    .in(Paint.IRON.times(1.6))
                    .tube(link, 0.024);
        }
    }

    private static void sternGear(PartBuilder parts) {
        parts.in(Paint.RED.times(0.4)).box(0, -0.6, 13.2, 0.1, 2.1, 0.95).box(0, -1.64, 12.1, 0.14, 0.12, 1.6);
        PartBuilder hub = parts.in(Paint.BRASS.times(0.5))
                .at(0, -0.95, 12.2)
                .latheAboutZ(0.13, -0.6, 0.15, 0.1, 0.09, 0.27, 0, 0.33);
        GridMesh blade = GridMesh.of(6, 2, (out, across) -> {
            double chordM = 0.42 * (across - 0.5) * Math.sqrt(1 - StrictMath.pow(1.8 * out - 0.8, 2) + 1e-9);
            return new Vec3(chordM, 0.1 + 0.52 * out, 0.6 * chordM);
        });
        for (int rollDeg = 45; rollDeg < 360; rollDeg += 90) {
            hub.at(Pose.of(Vec3.ZERO, 0, 0, rollDeg)).add(blade).add(blade.flipped());
        }
    }
}
