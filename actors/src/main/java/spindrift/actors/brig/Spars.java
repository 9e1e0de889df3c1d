package spindrift.actors.brig;

import java.util.function.DoubleFunction;
import java.util.function.DoubleUnaryOperator;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.actors.model.Joint;
import spindrift.actors.parts.Finish;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.core.noise.Hash;

/** Builds the brig's masts with their tops, her yards and her bowsprit. */
final class Spars {
    static final double TOP_HALF_WIDTH_M = 1.55;
    static final double CROSSTREES_HALF_WIDTH_M = 0.9;

    /** Distances along the bowsprit: of its cap, and of the jibboom's end. */
    static final double BOWSPRIT_M = 10.4;

    static final double JIBBOOM_M = 16.6;

    static final Paint SPAR = new Paint(Finish.TIMBER, 0.3, 0.145, 0.05);

    private static final Pose BOWSPRIT = Pose.of(new Vec3(0, 2.85, -11.3), 0, 17, 0);
    private static final Paint OCHRE = new Paint(Finish.TIMBER, 0.38, 0.2, 0.055);
    private static final Paint IRONWORK = BrigPaints.BLACK;

    private final RigBuilder rig;
    private final Mast mast;

    /** The joint of the mast's section that starts at the waterline. The sections above follow it. */
    private final int firstJoint;

    private Spars(RigBuilder rig, Mast mast) {
        this.rig = rig;
        this.mast = mast;
        int sections = section(mast.truckM()) + 2;
        firstJoint = rig.joints.addAll(
                sections,
                pose -> IntStream.range(0, sections)
                        .mapToObj(section -> RigFrame.of(mast, (section + 0.5) * FallingMast.SECTION_M)
                                .at(pose))
                        .toList());
    }

    static void build(RigBuilder rig) {
        for (Mast mast : Mast.values()) {
            new Spars(rig, mast).mast();
        }
        Yard.ALL.forEach(yard -> yard(rig, yard));
        bowsprit(rig.spars.parts());
    }

    /** Returns the point of the bowsprit's axis at a distance from its heel. Past its cap, that is the jibboom's. */
    static Vec3 bowsprit(double outM) {
        return BOWSPRIT.pointToWorld(new Vec3(0, outM > BOWSPRIT_M ? 0.36 : 0, -outM));
    }

    /** Returns the lower end of the spar that hangs from the bowsprit's cap. */
    static Vec3 dolphinStrikerM() {
        return bowsprit(BOWSPRIT_M).plus(new Vec3(0, -2.3, -0.25));
    }

    /** Returns an end of the spritsail yard, which spreads the jibboom's guys. */
    static Vec3 spritsailYardM(double out) {
        return bowsprit(BOWSPRIT_M - 1.3).plus(new Vec3(3.9 * out, -0.3, 0));
    }

    private static int section(double yM) {
        return (int) (yM / FallingMast.SECTION_M);
    }

    private PartBuilder partsAt(Vec3 atM) {
        return rig.spars.parts().onJoint(firstJoint + section(atM.y())).at(atM);
    }

    private void mast() {
        double deckM = BrigLines.deck(0, mast.zM).y();
        double heelM = mast.topM() - 0.3;
        double upperHeelM = mast.crosstreesM() - 0.2;
        pole(OCHRE, mast::lower, mast::lowerRadiusM, deckM - 0.1, mast.topM() - 1);
        pole(IRONWORK, mast::lower, mast::lowerRadiusM, mast.topM() - 1, mast.capM());
        pole(IRONWORK, mast::topmast, mast::topmastRadiusM, heelM, mast.capM());
        pole(SPAR, mast::topmast, mast::topmastRadiusM, mast.capM(), upperHeelM - 0.3);
        pole(IRONWORK, mast::topmast, mast::topmastRadiusM, upperHeelM - 0.3, mast.topmastCapM());
        pole(SPAR, mast::topgallant, mast::topgallantRadiusM, upperHeelM, mast.truckM());
        partsAt(mast.topgallant(mast.truckM())).in(BrigPaints.CREAM).lathe(0, -0.04, 0.12, -0.02, 0.12, 0.04, 0, 0.08);
        partsAt(mast.lower(deckM)).in(BrigPaints.CREAM.times(0.6)).lathe(0.42, -0.03, 0.38, 0.14, 0.28, 0.26);
        for (double yM = deckM + 2.1; yM < mast.topM() - 1.5; yM += 1.5) {
            double radiusM = mast.lowerRadiusM(yM);
            partsAt(mast.lower((section(yM) + 0.5) * FallingMast.SECTION_M))
                    .in(IRONWORK)
                    .lathe(radiusM - 0.01, -0.14, radiusM + 0.025, -0.11, radiusM + 0.025, 0.11, radiusM - 0.01, 0.14);
        }
        partsAt(mast.lower(mast.capM() - 0.1)).in(IRONWORK).box(0, 0, -0.24, 0.6, 0.26, 1.1);
        partsAt(mast.topmast(mast.topmastCapM() - 0.05)).in(IRONWORK).box(0, 0, -0.14, 0.34, 0.16, 0.66);
        top(partsAt(mast.lower(mast.topM())));
        PartBuilder crosstrees = partsAt(mast.topmast(mast.crosstreesM())).in(IRONWORK);
        crosstrees.paired().box(0.17, -0.08, -0.05, 0.08, 0.15, 1.1);
        for (double zM : new double[] {-0.45, 0, 0.4}) {
            crosstrees.bar(
                    Shapes.curve(
                            4,
                            across -> new Vec3(
                                    CROSSTREES_HALF_WIDTH_M * (2 * across - 1),
                                    0.02,
                                    zM + 0.6 * (across - 0.5) * (across - 0.5))),
                    0.08,
                    0.07);
        }
        splinters();
    }

    /** Adds a spar whose rings are doubled between sections, so that it can part at any of them. */
    private void pole(Paint paint, DoubleFunction<Vec3> axis, DoubleUnaryOperator radiusM, double lowM, double highM) {
        int first = section(lowM);
        int last = 2 * (section(highM) - first) + 1;
        IntToDoubleFunction heightM =
                ring -> Scalars.clamp((first + Math.ceil(ring / 2.0)) * FallingMast.SECTION_M, lowM, highM);
        int sides = radiusM.applyAsDouble(lowM) > 0.2 ? 12 : 8;
        GridMesh grid = new GridMesh(last + 1, sides + 1, (ring, round) -> {
            double yM = heightM.applyAsDouble(ring);
            return axis.apply(yM).plus(Vec3.ofBearing(360.0 * round / sides, 0).times(radiusM.applyAsDouble(yM)));
        });
        rig.spars.add(
                grid, paint, Joint.IDENTITY, along -> firstJoint + first + Math.floor(Math.rint(along * last) / 2));
    }

    /** Adds the platform at the head of a lower mast. */
    private static void top(PartBuilder hounds) {
        double x = TOP_HALF_WIDTH_M;
        DoubleFunction<Vec3> rim =
                across -> new Vec3(x * across, 0.1, -0.1 - 1.05 * Math.sqrt(1 - across * across * across * across));
        GridMesh floor = GridMesh.of(
                4, 12, (aft, across) -> rim.apply(2 * across - 1).mix(new Vec3(x * (2 * across - 1), 0.1, 1.25), aft));
        hounds.in(BrigPaints.OAK).add(floor).in(IRONWORK).at(0, -0.07, 0).add(floor.flipped());
        PartBuilder black = hounds.in(IRONWORK);
        black.bar(Shapes.curve(16, across -> rim.apply(-StrictMath.cos(Math.PI * across))), 0.14, 0.16)
                .box(0, 0.1, 1.25, 2 * x + 0.1, 0.16, 0.14)
                .box(0, -0.03, 0.55, 2 * x, 0.13, 0.15)
                .box(0, -0.03, -0.75, 1.6 * x, 0.13, 0.15)
                .box(0, 0.95, 1.25, 2 * x, 0.06, 0.07);
        black.paired()
                .box(x, 0.1, 0.57, 0.14, 0.16, 1.4)
                .box(0.3, -0.17, 0.05, 0.14, 0.3, 2.2)
                .box(0.26, -0.7, -0.1, 0.09, 0.85, 0.5)
                .rod(new Vec3(x - 0.05, 0.1, 1.25), new Vec3(x - 0.05, 0.95, 1.25), 0.028)
                .rod(new Vec3(0.5, 0.1, 1.25), new Vec3(0.5, 0.95, 1.25), 0.028);
    }

    /** Adds the splintered ends of the stump and of the fallen part, which are hidden while the mast stands. */
    private void splinters() {
        for (int end = -1; end <= 1; end += 2) {
            int sign = end;
            int joint = rig.joints.add(pose -> pose.fallOf(mast)
                    .map(fall -> {
                        double size = mast.radiusM(fall.heightM) / 0.25;
                        Joint placed = new Joint(
                                Shapes.X_AXIS.times(size * sign),
                                Vec3.UP.times(size * sign),
                                Shapes.Z_AXIS.times(size),
                                Vec3.ZERO);
                        Joint ends = RigJoints.carrying(placed, splinterRestM(sign), mast.axis(fall.heightM));
                        return sign > 0 ? ends : fall.motion.after(ends);
                    })
                    .orElse(RigJoints.hiddenAt(mast.lower(5))));
            PartBuilder raw = rig.spars
                    .parts()
                    .onJoint(joint)
                    .at(splinterRestM(sign))
                    .in(new Paint(Finish.TIMBER, 0.42, 0.27, 0.13));
            raw.lathe(0.25, 0, 0.12, 0.16, 0, 0.1);
            // The outer fibres tear longest on one side.
            GridMesh rim = new GridMesh(25, 2, (round, up) -> {
                double tall = Hash.unit(Hash.of(mast.number, 7, round % 24)) * (round % 2 == 0 ? 1 : 0.3);
                double heightM = up * tall * (0.6 + 0.45 * StrictMath.sin(Scalars.TAU * round / 24));
                return Vec3.ofBearing(-15 * round, 0)
                        .times(0.247 + 0.04 * heightM)
                        .plus(Vec3.UP.times(heightM));
            });
            raw.add(rim.flipped()).in(SPAR).add(rim);
            for (int spike = 0; spike < 12; spike++) {
                double tall = Hash.unit(Hash.of(mast.number, sign, spike));
                double lengthM = 0.2 + 0.65 * tall * tall;
                Vec3 footM = Vec3.ofBearing(137.5 * spike, 0).times(0.058 * Math.sqrt(spike));
                raw.at(Pose.of(footM, 137.5 * spike, -7 * tall, 0))
                        .scaled(3)
                        .lathe(0.022, -0.01, 0.015, 0.15 * lengthM, 0, lengthM / 3);
            }
        }
    }

    /** Returns where splinters are modelled, which is in the open so that nothing shades them. */
    private Vec3 splinterRestM(int sign) {
        return new Vec3(3 * sign, 6, mast.zM);
    }

    private static void yard(RigBuilder rig, Yard yard) {
        PartBuilder parts = rig.partsOn(yard.frame()).in(IRONWORK);
        parts.add(Shapes.tube(
                Shapes.curve(10, along -> yard.restAt(2 * along - 1)), along -> yard.radiusM(2 * along - 1)));
        PartBuilder arms = parts.paired();
        arms.facing(yard.restAt(1), Shapes.X_AXIS).latheAboutZ(yard.radiusM(1), 0, 0, 0.03);
        double radiusM = yard.radiusM(0);
        parts.at(yard.pivotM()).box(0, 0, -yard.offsetM() / 2, 3.2 * radiusM, 1.2 * radiusM, yard.offsetM());
        if (yard.tier() != Yard.Tier.TOPGALLANT) {
            Vec3 boomM = new Vec3(0, 1.1 * radiusM, -0.5 * radiusM);
            arms.in(SPAR).rod(yard.restAt(0.5).plus(boomM), yard.restAt(1.04).plus(boomM), 0.3 * radiusM);
        }
        for (int side = -1; side <= 1; side += 2) {
            block(parts.at(yard.restAt(0.96 * side).plus(new Vec3(0, -0.17, 0.06))), 0.9);
            block(parts.at(yard.restAt(0.12 * side).plus(new Vec3(0, -radiusM - 0.12, 0.06))), 1);
        }
    }

    /** Adds a block, as a plain oval shell. */
    static void block(PartBuilder at, double size) {
        at.in(BrigPaints.OAK.times(0.8))
                .scaled(2.4 * size)
                .lathe(0, -0.062, 0.03, -0.04, 0.036, 0.015, 0.022, 0.05, 0, 0.062);
    }

    private static void bowsprit(PartBuilder parts) {
        PartBuilder along = parts.at(BOWSPRIT);
        along.in(SPAR.times(0.7))
                .add(Shapes.tube(
                        Shapes.curve(12, out -> new Vec3(0, 0, -BOWSPRIT_M * out)), out -> 0.27 - 0.08 * out * out));
        along.in(SPAR)
                .add(Shapes.tube(
                        Shapes.curve(10, out -> new Vec3(0, 0.36, -Scalars.mix(7.6, JIBBOOM_M + 0.2, out))),
                        out -> 0.13 - 0.075 * out * out));
        along.in(IRONWORK)
                .box(0, 0.16, -BOWSPRIT_M, 0.46, 0.86, 0.2)
                .box(0, 0, 0, 0.56, 0.56, 0.3)
                .box(0, 0.28, -7.8, 0.3, 0.36, 0.25);
        for (double outM : new double[] {2, 4.6, 4.9, 6.4, 8.6}) {
            along.in(IRONWORK)
                    .at(0, 0, -outM)
                    .latheAboutZ(
                            0.19,
                            -0.13,
                            0.29 - 0.0007 * outM * outM,
                            -0.1,
                            0.29 - 0.0007 * outM * outM,
                            0.1,
                            0.19,
                            0.13);
        }
        parts.in(IRONWORK).rod(bowsprit(BOWSPRIT_M), dolphinStrikerM(), 0.05);
        parts.in(IRONWORK)
                .add(Shapes.tube(
                        Shapes.curve(8, out -> spritsailYardM(2 * out - 1)), out -> 0.04 + 0.22 * out * (1 - out)));
        parts.paired()
                .in(BrigPaints.OAK.times(0.4))
                .rod(bowsprit(4.75).plus(new Vec3(0.2, 0, 0)), new Vec3(0.1, 2.5, -15.8), 0.07);
    }
}
