package spindrift.actors.boat;

import static spindrift.actors.boat.SteamerLines.LINES;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.boat.BreakableRig.RigPoint;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Vec3;

/** Builds the steamer's masts, derrick, shrouds and stays. */
final class Rigging {
    private static final double RAKE_DEG = 4;
    static final RakedMast FOREMAST = RakedMast.on(LINES, 0, -7.9, RAKE_DEG, 11.8);
    static final RakedMast MIZZENMAST = RakedMast.on(LINES, 1, 9.1, RAKE_DEG, 10);

    private static final double WIRE_M = 0.019;
    private static final double RATLINE_M = 0.4;

    private final PartBuilder parts;
    private final BreakableRig rig;

    private Rigging(PartBuilder parts, BreakableRig rig) {
        this.parts = parts;
        this.rig = rig;
    }

    static void build(PartBuilder parts, BreakableRig rig) {
        Rigging rigging = new Rigging(parts, rig);
        rigging.mast(FOREMAST);
        rigging.mast(MIZZENMAST);
        rigging.stays();
        rigging.yard();
        rigging.derrick();
        rigging.mizzenBoom();
        Vec3 socketM = LINES.deck(0, Flag.HOIST_M.z());
        double staffM = Flag.HOIST_M.y() + 0.65 - socketM.y();
        parts.at(socketM).in(Paint.PINE).lathe(0.04, 0, 0.024, staffM, 0.055, staffM + 0.02, 0, staffM + 0.08);
    }

    private void stays() {
        PartBuilder wire = parts.in(Paint.TAR);
        RigPoint stem = RigPoint.fixed(LINES.side(-1, HullLines.RAIL_M + 0.08));
        rig.rope(wire, up(FOREMAST, 8.5), stem.plus(new Vec3(0, 0, 0.3)), 0.08, WIRE_M);
        rig.rope(wire, up(FOREMAST, 11.3), stem, 0.12, WIRE_M);
        rig.rope(wire, up(FOREMAST, 11.3), up(MIZZENMAST, 9.6), 0.55, WIRE_M);
        rig.rope(wire, up(MIZZENMAST, 7.2), RigPoint.fixed(new Vec3(0, Upperworks.BOAT_DECK_M, 4.3)), 0.04, WIRE_M);
    }

    private void yard() {
        RigPoint sling = up(FOREMAST, 9.4).plus(new Vec3(0, 0, -0.12));
        PartBuilder sides = parts.paired();
        sides.onJoint(sling.joint())
                .in(Paint.PINE)
                .add(Shapes.tube(
                        Shapes.line(sling.atM(), sling.atM().plus(new Vec3(1.6, 0, 0))), out -> 0.055 - 0.025 * out));
        RigPoint arm = sling.plus(new Vec3(1.5, 0, 0));
        rig.rod(sides.in(Paint.TAR), arm, up(FOREMAST, 10.7), 0.01);
        rig.rope(sides.in(Paint.HEMP), arm, RigPoint.fixed(LINES.rail(-5.2)), 0.25, 0.01);
    }

    private void derrick() {
        RigPoint head = boom(up(FOREMAST, 1.2), new Vec3(0, 6.3, -3.5), up(FOREMAST, 8.3), new Vec3(0, 3.5, -3.5));
        RigPoint hook = head.plus(new Vec3(0, -1.9, 0));
        PartBuilder runner = parts.onJoint(head.joint());
        runner.in(Paint.TAR).rod(head.atM(), hook.atM(), 0.014);
        rig.rope(parts.in(Paint.TAR).paired(), head, RigPoint.fixed(LINES.rail(-3.3)), 0.12, 0.012);
        Fittings.block(runner.at(hook.atM()));
        runner.in(Paint.IRON)
                .at(head.atM().minus(new Vec3(0, 2.11, 0)))
                .tube(Shapes.ring(0.085, 12).subList(3, 13), 0.02);
    }

    private void mizzenBoom() {
        RigPoint throat = up(MIZZENMAST, 2.5);
        RigPoint clew = boom(throat, new Vec3(0, 4.75, 12.7), up(MIZZENMAST, 7.1), new Vec3(1.9, 3.05, 12.2));
        rig.rope(parts.in(Paint.HEMP).paired(), clew, RigPoint.fixed(LINES.rail(12.9)), 0.03, 0.014);
        parts.onJoint(clew.joint())
                .in(new Paint(Finish.CLOTH, 0.2, 0.06, 0.028))
                .at(0, 0.15, 0)
                .add(Shapes.tube(
                        Shapes.curve(36, along -> throat.atM().mix(clew.atM(), 0.03 + 0.92 * along)),
                        along -> (0.2 - 0.09 * along)
                                * Math.min(1, 30 * along * (1 - along))
                                * (0.7 + 0.3 * Math.abs(StrictMath.sin(6 * Math.PI * along)))));
    }

    private void mast(RakedMast mast) {
        double heightM = mast.heightM();
        double houndsM = 0.72 * heightM;
        DoubleUnaryOperator radiusM =
                yM -> 0.17 - 0.11 * StrictMath.pow((yM - mast.at(0).y()) / heightM, 1.5);
        rig.mast(parts.at(mast.step()), mast.index(), radiusM, foot -> pole(foot, heightM, houndsM));
        shrouds(up(mast, houndsM).plus(new Vec3(0.1, 0, 0)), mast.zM());
    }

    private static void pole(PartBuilder foot, double heightM, double houndsM) {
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
    }

    private void shrouds(RigPoint hounds, double zM) {
        PartBuilder wire = rig.line(parts.paired().in(Paint.TAR), hounds, RigPoint.fixed(LINES.rail(zM + 0.85)));
        Vec3 houndsM = hounds.atM();
        for (int shroud = 0; shroud < 3; shroud++) {
            Vec3 footM = LINES.rail(zM + 0.3 + 0.55 * shroud);
            Vec3 along = houndsM.minus(footM).normalized();
            wire.rod(footM, houndsM, WIRE_M).rod(footM.plus(along.times(0.15)), footM.plus(along.times(0.6)), 0.035);
        }
        Vec3 firstM = LINES.rail(zM + 0.3);
        Vec3 lastM = LINES.rail(zM + 1.4);
        int ratlines = (int) (houndsM.minus(firstM).length() / RATLINE_M);
        for (int ratline = 2; ratline < ratlines - 2; ratline++) {
            double share = (double) ratline / ratlines;
            wire.rod(firstM.mix(houndsM, share), lastM.mix(houndsM, share), 0.011);
        }
    }

    /** Adds a boom with its topping lift, and returns its head. */
    private RigPoint boom(RigPoint heel, Vec3 headM, RigPoint lift, Vec3 restingM) {
        RigPoint head = rig.spar(heel, headM, lift, restingM);
        PartBuilder spar = parts.onJoint(head.joint());
        List<Vec3> axis = Shapes.curve(10, along -> heel.atM().mix(headM, along));
        spar.in(Paint.PINE).add(Shapes.tube(axis, along -> 0.07 + 0.11 * along * (1 - along)));
        spar.in(Paint.BLACK).facing(headM, headM.minus(heel.atM())).latheAboutZ(0.08, -0.15, 0.08, 0.02, 0, 0.02);
        PartBuilder tackle = rig.rope(parts.in(Paint.HEMP), head, lift, 0.05, 0.015);
        Fittings.block(tackle.at(headM.mix(lift.atM(), 0.07)));
        Fittings.block(tackle.at(headM.mix(lift.atM(), 0.92)));
        return head;
    }

    private RigPoint up(RakedMast mast, double heightM) {
        return rig.onMast(mast.index(), mast.at(heightM));
    }
}
