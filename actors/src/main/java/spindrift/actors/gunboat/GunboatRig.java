package spindrift.actors.gunboat;

import static spindrift.actors.gunboat.GunboatLines.LINES;

import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import spindrift.actors.boat.BreakableRig;
import spindrift.actors.boat.BreakableRig.RigPoint;
import spindrift.actors.boat.RakedMast;
import spindrift.actors.parts.Fittings;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the gunboat's rig, which is a topsail schooner's with its sails furled. */
final class GunboatRig {
    static final double RAKE_DEG = 7;
    static final double MAST_RADIUS_M = 0.2;
    static final RakedMast FOREMAST = RakedMast.on(LINES, 0, -7.7, RAKE_DEG - 1, 15.6);
    static final RakedMast MAINMAST = RakedMast.on(LINES, 1, 6.9, RAKE_DEG + 1, 15);
    static final Vec3 BOWSPRIT_END_M = new Vec3(0, 4.35, -19.8);
    private static final Vec3 BOWSPRIT_HEEL_M = new Vec3(0, 2.95, -13.3);

    /** The heights above the deck of the hounds, where the shrouds meet a mast, and of the lower mast's cap. */
    private static final double HOUNDS_M = 9.2;

    private static final double CAP_M = 10.5;
    private static final double WIRE_M = 0.019;
    private static final double RATLINE_M = 0.38;
    static final int SHROUDS = 4;
    private static final Paint SPAR = Paint.BLACK.times(1.3);
    private static final Paint SAILCLOTH = Paint.CANVAS.times(0.95);

    private final PartBuilder parts;
    private final PartBuilder wire;
    private final PartBuilder hemp;
    private final BreakableRig rig;

    private GunboatRig(PartBuilder parts, BreakableRig rig) {
        this.parts = parts;
        this.rig = rig;
        wire = parts.in(Paint.TAR);
        hemp = parts.in(Paint.HEMP);
    }

    static void build(PartBuilder parts, BreakableRig rig) {
        GunboatRig built = new GunboatRig(parts, rig);
        for (RakedMast mast : List.of(FOREMAST, MAINMAST)) {
            built.mast(mast);
            built.shrouds(mast);
        }
        built.bowsprit();
        built.stays();
        built.yard(HOUNDS_M - 0.7, 4.6, CAP_M, LINES.rail(-1.9));
        built.yard(12.6, 3.2, 14.4, LINES.rail(-4.6));
        built.gaff(FOREMAST, 4.4, LINES.rail(-4.5));
        built.gaff(MAINMAST, 5.4, LINES.rail(14));
        built.boom();
    }

    /** Returns the edge of a mast's starboard channel, from 0 at the first shroud to 1 at the last. */
    static Vec3 channelM(RakedMast mast, double aft) {
        return LINES.rail(mast.zM() + 0.45 + 1.6 * aft).plus(new Vec3(0.13, -0.02, 0));
    }

    private static double radiusM(RakedMast mast, double upM) {
        return upM < CAP_M
                ? MAST_RADIUS_M - 0.006 * upM
                : Scalars.mix(0.1, 0.04, (upM - CAP_M) / (mast.heightM() - CAP_M));
    }

    private void mast(RakedMast mast) {
        double topM = mast.heightM();
        rig.mast(
                parts.at(mast.step()),
                mast.index(),
                yM -> radiusM(mast, yM - mast.at(0).y()),
                foot -> {
                    foot.in(Paint.CANVAS).lathe(0.3, -0.06, 0.27, 0.08, 0.2, 0.25);
                    // The mainmast stands in the funnel's smoke, so it is black from a lower height.
                    double buffM = mast.equals(MAINMAST) ? 6.4 : HOUNDS_M - 1.1;
                    foot.in(Paint.BUFF.times(1.05)).lathe(MAST_RADIUS_M, 0, radiusM(mast, buffM), buffM);
                    foot.in(SPAR)
                            .lathe(
                                    radiusM(mast, buffM),
                                    buffM,
                                    0.15,
                                    HOUNDS_M - 0.5,
                                    0.19,
                                    HOUNDS_M,
                                    0.14,
                                    HOUNDS_M,
                                    0.135,
                                    CAP_M - 0.1,
                                    0.19,
                                    CAP_M - 0.1,
                                    0.19,
                                    CAP_M,
                                    0,
                                    CAP_M);
                    foot.in(Paint.PINE).lathe(0.1, CAP_M, radiusM(mast, topM - 1.2), topM - 1.2);
                    foot.in(SPAR)
                            .lathe(
                                    0.075,
                                    topM - 1.25,
                                    0.055,
                                    topM - 1.1,
                                    0.035,
                                    topM,
                                    0.09,
                                    topM + 0.03,
                                    0,
                                    topM + 0.1);
                    for (double bandM = 1.3; bandM < HOUNDS_M - 1; bandM += 1.7) {
                        double hoopM = radiusM(mast, bandM) + 0.012;
                        foot.in(Paint.BLACK).at(0, bandM, 0).lathe(hoopM, -0.04, hoopM, 0.04);
                    }
                    PartBuilder top = foot.at(0, HOUNDS_M + 0.05, 0).in(SPAR);
                    for (double zM : new double[] {-0.25, 0.1, 0.45}) {
                        top.bar(Shapes.line(new Vec3(-0.95, 0.08, zM), new Vec3(0.95, 0.08, zM)), 0.1, 0.06);
                    }
                    for (double xM : new double[] {0.19, 0.92}) {
                        top.paired().bar(Shapes.line(new Vec3(xM, 0.02, -0.4), new Vec3(xM, 0.02, 0.6)), 0.07, 0.1);
                    }
                });
    }

    /** Adds the lower shrouds with their deadeyes and ratlines, the topmast shrouds and a backstay. */
    private void shrouds(RakedMast mast) {
        RigPoint hounds = up(mast, HOUNDS_M).plus(new Vec3(0.14, 0, 0));
        DoubleFunction<Vec3> channel = aft -> channelM(mast, aft);

        PartBuilder gang = rig.line(wire.paired(), hounds, RigPoint.fixed(channel.apply(0.5)));
        for (Vec3 footM : Shapes.curve(SHROUDS - 1, channel)) {
            Vec3 along = hounds.atM().minus(footM).normalized();
            Vec3 seizedM = footM.plus(along.times(0.68));
            gang.tube(Shapes.curve(12, up -> seizedM.mix(hounds.atM(), up)), WIRE_M);
            for (Vec3 eyeM : List.of(footM.plus(along.times(0.1)), seizedM)) {
                gang.in(Paint.DEAL.times(0.18))
                        .facing(eyeM, Shapes.X_AXIS)
                        .latheAboutZ(0, -0.045, 0.07, -0.035, 0.085, 0, 0.07, 0.035, 0, 0.045);
            }
            for (int fall = -1; fall <= 1; fall++) {
                gang.in(Paint.HEMP.times(0.5))
                        .at(0, 0, 0.04 * fall)
                        .tube(List.of(footM.plus(along.times(0.1)), seizedM), 0.01);
            }
        }
        ratlines(gang, channel.apply(0), channel.apply(1), hounds.atM(), 3);
        RigPoint rim = up(mast, HOUNDS_M + 0.1).plus(new Vec3(0.93, 0, 0));
        RigPoint head = up(mast, mast.heightM() - 1.2);
        PartBuilder upper = rig.line(wire.paired(), rim, head);
        Vec3 foreM = rim.atM().plus(new Vec3(0, 0.03, -0.25));
        Vec3 aftM = rim.atM().plus(new Vec3(0, -0.05, 0.45));
        for (Vec3 footM : List.of(foreM, aftM)) {
            upper.rod(footM, head.atM(), 0.013);
            wire.paired().onJoint(rim.joint()).rod(footM, mast.at(HOUNDS_M - 0.9), 0.013);
        }
        ratlines(upper, foreM, aftM, head.atM(), 1);
        rig.rope(wire.paired(), head, RigPoint.fixed(channel.apply(1.25)), 0.05, 0.015);
        rig.rope(
                hemp.paired(),
                up(mast, HOUNDS_M - 0.3).plus(new Vec3(0.2, 0, 0.1)),
                RigPoint.fixed(LINES.deck(0.19, mast.zM() + 0.62).plus(Vec3.UP.times(0.9))),
                0.03,
                0.012);
    }

    private static void ratlines(PartBuilder gang, Vec3 foreM, Vec3 aftM, Vec3 headM, int lowest) {
        int count = (int) (headM.distanceTo(foreM) / RATLINE_M);
        for (int ratline = lowest; ratline < count - 2; ratline++) {
            double up = (double) ratline / count;
            gang.tube(List.of(foreM.mix(headM, up), aftM.mix(headM, up)), 0.01);
        }
    }

    private void bowsprit() {
        DoubleFunction<Vec3> out = along -> BOWSPRIT_HEEL_M.mix(BOWSPRIT_END_M, along);
        double lengthM = BOWSPRIT_HEEL_M.distanceTo(BOWSPRIT_END_M);
        PartBuilder heel = parts.facing(BOWSPRIT_HEEL_M, BOWSPRIT_END_M.minus(BOWSPRIT_HEEL_M));
        heel.in(SPAR)
                .latheAboutZ(
                        0,
                        0,
                        0.17,
                        0,
                        0.14,
                        0.55 * lengthM,
                        0.17,
                        0.55 * lengthM,
                        0.17,
                        0.57 * lengthM,
                        0,
                        0.57 * lengthM);
        heel.in(Paint.PINE).latheAboutZ(0.1, 0.57 * lengthM, 0.06, lengthM - 0.3);
        heel.in(Paint.WHITE).latheAboutZ(0.07, lengthM - 0.32, 0.05, lengthM + 0.1, 0, lengthM + 0.12);
        Vec3 strikerM = out.apply(0.56).plus(new Vec3(0, -1.15, -0.1));
        parts.in(SPAR).rod(out.apply(0.56), strikerM, 0.03);
        wire.rod(out.apply(0.98), strikerM, 0.014)
                .rod(strikerM, LINES.side(-1, 1.3), 0.016)
                .rod(out.apply(0.55), LINES.side(-1, 0.7), WIRE_M);
        wire.paired().rope(out.apply(0.97), LINES.rail(-12.4), 0.06, 0.014);
        furledSail(
                parts, out.apply(0.3).plus(Vec3.UP.times(0.22)), out.apply(0.92).plus(Vec3.UP.times(0.12)), 0.13);
    }

    private void stays() {
        DoubleFunction<RigPoint> sprit = along -> RigPoint.fixed(BOWSPRIT_HEEL_M.mix(BOWSPRIT_END_M, along));
        rig.rope(wire, up(FOREMAST, HOUNDS_M), sprit.apply(0.2), 0.08, WIRE_M);
        rig.rope(wire, up(FOREMAST, 12.9), sprit.apply(0.56), 0.12, 0.016);
        rig.rope(wire, up(FOREMAST, 14.4), sprit.apply(0.97), 0.16, 0.016);
        rig.rope(wire, up(FOREMAST, CAP_M), up(MAINMAST, MAINMAST.heightM() - 1.2), 0.3, 0.015);
        rig.rope(wire, up(FOREMAST, 14.4), up(MAINMAST, MAINMAST.heightM() - 0.5), 0.5, 0.012);
        // The main stay is doubled, and passes on each side of the funnel's casing.
        rig.rope(
                wire.paired(),
                up(MAINMAST, HOUNDS_M),
                RigPoint.fixed(LINES.deck(0.9, 2.1).plus(Vec3.UP.times(0.8))),
                0.05,
                WIRE_M);
    }

    /** Adds a yard on the foremast, with its furled sail, its footropes, its lifts and its braces. */
    private void yard(double upM, double armM, double liftM, Vec3 bracedToM) {
        RigPoint sling = up(FOREMAST, upM).plus(new Vec3(0, 0, -0.24));
        PartBuilder spar = parts.onJoint(sling.joint());
        Vec3 outM = Shapes.X_AXIS.times(armM);
        spar.in(SPAR)
                .add(Shapes.tube(
                        Shapes.curve(12, along -> sling.atM().plus(outM.times(2 * along - 1))),
                        along -> armM * (0.009 + 0.058 * along * (1 - along))));
        Vec3 buntM = sling.atM().plus(new Vec3(0, 0.07, -0.11));
        furledSail(spar, buntM.minus(outM.times(0.9)), buntM.plus(outM.times(0.9)), 0.04 * armM);
        RigPoint arm = sling.plus(outM.times(0.95));
        spar.paired().in(Paint.TAR).rope(sling.atM().plus(new Vec3(0.2, 0, 0.1)), arm.atM(), 0.6, 0.011);
        rig.rod(wire.paired(), arm, up(FOREMAST, liftM), 0.011);
        PartBuilder brace = rig.rope(hemp.paired(), arm, RigPoint.fixed(bracedToM), 0.25, 0.011);
        Fittings.block(brace.at(arm.atM().mix(bracedToM, 0.04)).scaled(0.8));
    }

    /** Adds a standing gaff, with its sail brailed up to it, its peak halyards and its vangs. */
    private void gaff(RakedMast mast, double lengthM, Vec3 vangM) {
        RigPoint throat = up(mast, HOUNDS_M - 1.5).plus(new Vec3(0, 0, 0.15));
        RigPoint cap = up(mast, CAP_M - 0.2);
        Vec3 peakM = throat.atM().plus(Vec3.ofBearing(180, 33).times(lengthM));
        RigPoint peak = rig.spar(throat, peakM, cap, throat.atM().plus(new Vec3(0.5, -4, 1)));
        PartBuilder spar = parts.onJoint(peak.joint());
        spar.in(Paint.PINE)
                .add(Shapes.tube(
                        Shapes.curve(8, along -> throat.atM().mix(peakM, along)), along -> 0.085 - 0.045 * along));
        spar.in(Paint.WHITE).facing(peakM, peakM.minus(throat.atM())).latheAboutZ(0.05, -0.35, 0.045, 0.02, 0, 0.03);
        Vec3 underM = new Vec3(0, -0.15, 0.08);
        furledSail(
                spar, throat.atM().plus(underM), throat.atM().mix(peakM, 0.88).plus(underM), 0.15);
        for (double along : new double[] {0.5, 0.88}) {
            rig.rod(hemp, new RigPoint(throat.atM().mix(peakM, along), peak.joint()), cap, 0.012);
        }
        rig.rope(hemp.paired(), peak, RigPoint.fixed(vangM), 0.2, 0.01);
    }

    private void boom() {
        RigPoint heel = up(MAINMAST, 2.35);
        RigPoint lift = up(MAINMAST, HOUNDS_M - 0.1);
        RigPoint clew = rig.spar(heel, new Vec3(0, 4.1, 15.1), lift, new Vec3(1.7, 2.65, 15));
        PartBuilder spar = parts.onJoint(clew.joint());
        spar.in(Paint.PINE)
                .add(Shapes.tube(
                        Shapes.curve(12, along -> heel.atM().mix(clew.atM(), along)),
                        along -> 0.075 + 0.13 * along * (1 - along)));
        spar.in(SPAR).facing(clew.atM(), clew.atM().minus(heel.atM())).latheAboutZ(0.09, -0.25, 0.085, 0.02, 0, 0.02);
        furledSail(
                spar,
                heel.atM().mix(clew.atM(), 0.03).plus(Vec3.UP.times(0.2)),
                heel.atM().mix(clew.atM(), 0.94).plus(Vec3.UP.times(0.14)),
                0.2);
        rig.rope(hemp, clew, lift, 0.15, 0.013);
        Vec3 horseM = LINES.rail(15.8);
        Fittings.block(rig.rod(hemp.paired(), clew, RigPoint.fixed(horseM), 0.014)
                .at(clew.atM().mix(horseM, 0.8)));
    }

    /** Adds a roll of canvas, which is pinched by a gasket about every 0.8 m. */
    private static void furledSail(PartBuilder spar, Vec3 fromM, Vec3 toM, double radiusM) {
        int gaskets = (int) Math.round(fromM.distanceTo(toM) / 0.8);
        List<Vec3> axis = Shapes.curve(4 * gaskets, along -> fromM.mix(toM, along));
        DoubleUnaryOperator girthM = along -> radiusM
                * StrictMath.pow(4 * along * (1 - along), 0.35)
                * (0.72 + 0.28 * Math.sqrt(Math.abs(StrictMath.sin(Math.PI * gaskets * along))));
        GridMesh roll = Shapes.tube(axis, girthM);
        spar.in(SAILCLOTH).add(new GridMesh(roll.columns(), roll.rows(), (i, j) -> {
            double round = (double) j / (roll.rows() - 1);
            double fold = 1
                    + 0.7 * Texel.noise(0.025 * i + radiusM, 3 * round)
                    + 0.12 * StrictMath.sin(5 * Scalars.TAU * round + 0.5 * i);
            Vec3 sagM = Vec3.UP.times(i % 4 == 0 ? 0 : -0.12 * radiusM);
            return axis.get(i).mix(roll.point(i, j), i % 4 == 0 ? 1 : fold).plus(sagM);
        }));
        for (int gasket = 1; gasket < gaskets; gasket++) {
            double ringM = 1.08 * girthM.applyAsDouble((double) gasket / gaskets);
            spar.in(Paint.HEMP.times(0.5))
                    .facing(axis.get(4 * gasket), toM.minus(fromM))
                    .latheAboutZ(ringM, -0.025, ringM, 0.025);
        }
    }

    private RigPoint up(RakedMast mast, double heightM) {
        return rig.onMast(mast.index(), mast.at(heightM));
    }
}
