package spindrift.actors.boat;

import java.util.List;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** Builds the steamer's masts, derrick, shrouds and stays. */
final class Rigging {
    static final Mast FOREMAST = new Mast(-7.9, 11.8);
    static final Mast MIZZENMAST = new Mast(9.1, 10);

    private static final double RAKE_DEG = 4;
    private static final double WIRE_M = 0.019;
    private static final double RATLINE_M = 0.4;

    /** A mast's distance astern of the ship's origin, and its height above the deck. */
    record Mast(double zM, double heightM) {
        Pose step() {
            return Pose.of(HullLines.deck(0, zM), 0, RAKE_DEG, 0);
        }

        Vec3 top() {
            return at(heightM + 0.1);
        }

        /** Returns the point of its axis at a height above the deck. */
        Vec3 at(double upM) {
            return up(step(), upM);
        }
    }

    private Rigging() {}

    static void build(PartBuilder parts) {
        Pose fore = mast(parts, FOREMAST);
        Pose mizzen = mast(parts, MIZZENMAST);
        PartBuilder wire = parts.in(Paint.TAR);
        Vec3 stemM = HullLines.side(-1, HullLines.RAIL_M + 0.08);
        wire.rope(up(fore, 8.5), stemM.plus(new Vec3(0, 0, 0.3)), 0.08, WIRE_M)
                .rope(up(fore, 11.3), stemM, 0.12, WIRE_M);
        wire.rope(up(fore, 11.3), up(mizzen, 9.6), 0.55, WIRE_M)
                .rope(up(mizzen, 7.2), new Vec3(0, Upperworks.BOAT_DECK_M, 4.3), 0.04, WIRE_M);
        Vec3 yardM = up(fore, 9.4).minus(new Vec3(0, 0, 0.12));
        parts.paired()
                .in(Paint.PINE)
                .add(Shapes.tube(Shapes.line(yardM, yardM.plus(new Vec3(1.6, 0, 0))), out -> 0.055 - 0.025 * out));
        wire.paired().rod(yardM.plus(new Vec3(1.5, 0, 0)), up(fore, 10.7), 0.01);
        parts.paired().in(Paint.HEMP).rope(yardM.plus(new Vec3(1.5, 0, 0)), HullLines.rail(-5.2), 0.25, 0.01);

        Vec3 headM = new Vec3(0, 6.3, -3.5);
        boom(parts, up(fore, 1.2), headM, up(fore, 8.3));
        wire.rod(headM, headM.minus(new Vec3(0, 1.9, 0)), 0.014)
                .paired()
                .rope(headM, HullLines.rail(-3.3), 0.12, 0.012);
        Fittings.block(parts.at(headM.minus(new Vec3(0, 1.9, 0))));
        parts.in(Paint.IRON)
                .at(headM.minus(new Vec3(0, 2.11, 0)))
                .tube(Shapes.ring(0.085, 12).subList(3, 13), 0.02);
        Vec3 throatM = up(mizzen, 2.5);
        Vec3 clewM = new Vec3(0, 4.75, 12.7);
        boom(parts, throatM, clewM, up(mizzen, 7.1));
        parts.in(Paint.HEMP).paired().rope(clewM, HullLines.rail(12.9), 0.03, 0.014);
        parts.in(new Paint(Finish.CLOTH, 0.2, 0.06, 0.028))
                .at(0, 0.15, 0)
                .add(Shapes.tube(
                        Shapes.curve(36, along -> throatM.mix(clewM, 0.03 + 0.92 * along)),
                        along -> (0.2 - 0.09 * along)
                                * Math.min(1, 30 * along * (1 - along))
                                * (0.7 + 0.3 * Math.abs(StrictMath.sin(6 * Math.PI * along)))));

        Vec3 socketM = HullLines.deck(0, Flag.HOIST_M.z());
        double staffM = Flag.HOIST_M.y() + 0.65 - socketM.y();
        parts.at(socketM).in(Paint.PINE).lathe(0.04, 0, 0.024, staffM, 0.055, staffM + 0.02, 0, staffM + 0.08);
    }

    private static Pose mast(PartBuilder parts, Mast mast) {
        Pose step = mast.step();
        double heightM = mast.heightM();
        double houndsM = 0.72 * heightM;
        PartBuilder foot = parts.at(step);
        List<Vec3> lowerMast = Shapes.curve(12, along -> Vec3.UP.times(houndsM * along));
        foot.in(Paint.PINE).add(Shapes.tube(lowerMast, along -> 0.17 - 0.055 * along));
        double heelM = houndsM - 0.3;
        double capM = houndsM + 0.5;
        double truckM = heightM + 0.03;
        foot.in(Paint.WHITE)
                .lathe(0.25, -0.05, 0.18, 0.2, 0.175, 1)
                .lathe(0.125, heelM, 0.12, capM, 0.085, houndsM + 0.55, 0.045, heightM, 0.09, truckM, 0, heightM + 0.1);
        for (double bandM : new double[] {1.2, 2.5, houndsM}) {
            double radiusM = 0.19 - 0.05 * bandM / houndsM;
            foot.in(Paint.BLACK).at(0, bandM, 0).lathe(0.1, -0.05, radiusM, -0.05, radiusM, 0.05, 0.1, 0.05);
        }
        shrouds(parts.paired(), up(step, houndsM).plus(new Vec3(0.1, 0, 0)), mast.zM());
        return step;
    }

    private static void shrouds(PartBuilder sides, Vec3 houndsM, double zM) {
        PartBuilder wire = sides.in(Paint.TAR);
        for (int shroud = 0; shroud < 3; shroud++) {
            Vec3 footM = HullLines.rail(zM + 0.3 + 0.55 * shroud);
            Vec3 along = houndsM.minus(footM).normalized();
            wire.rod(footM, houndsM, WIRE_M).rod(footM.plus(along.times(0.15)), footM.plus(along.times(0.6)), 0.035);
        }
        Vec3 firstM = HullLines.rail(zM + 0.3);
        Vec3 lastM = HullLines.rail(zM + 1.4);
        int ratlines = (int) (houndsM.minus(firstM).length() / RATLINE_M);
        for (int ratline = 2; ratline < ratlines - 2; ratline++) {
            double share = (double) ratline / ratlines;
            wire.rod(firstM.mix(houndsM, share), lastM.mix(houndsM, share), 0.011);
        }
    }

    private static void boom(PartBuilder parts, Vec3 heelM, Vec3 headM, Vec3 liftM) {
        List<Vec3> spar = Shapes.curve(10, along -> heelM.mix(headM, along));
        parts.in(Paint.PINE).add(Shapes.tube(spar, along -> 0.07 + 0.11 * along * (1 - along)));
        parts.in(Paint.BLACK).facing(headM, headM.minus(heelM)).latheAboutZ(0.08, -0.15, 0.08, 0.02, 0, 0.02);
        parts.in(Paint.HEMP).rope(headM, liftM, 0.05, 0.015);
        Fittings.block(parts.at(headM.mix(liftM, 0.07)));
        Fittings.block(parts.at(headM.mix(liftM, 0.92)));
    }

    private static Vec3 up(Pose step, double heightM) {
        return step.pointToWorld(Vec3.UP.times(heightM));
    }
}
