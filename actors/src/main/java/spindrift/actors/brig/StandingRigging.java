package spindrift.actors.brig;

import com.google.common.primitives.Doubles;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import spindrift.actors.parts.Paint;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.actors.parts.Texel;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** Builds the ropes that hold the masts up, and the channels that spread them. */
final class StandingRigging {
    private static final int LOWER_SHROUDS = 5;
    private static final int TOPMAST_SHROUDS = 3;
    private static final int SEGMENTS = 5;
    private static final double SHROUD_PITCH_M = 0.62;
    private static final double CHANNEL_LEVEL_M = 2.93;
    private static final double CHANNEL_WIDTH_M = 0.55;
    private static final double RATLINE_PITCH_M = 0.38;

    /** A rope that has been added, with its first joint. */
    private record Shroud(Rope rope, int firstJoint) {}

    private final RigBuilder rig;

    private StandingRigging(RigBuilder rig) {
        this.rig = rig;
    }

    static void build(RigBuilder rig) {
        StandingRigging rigging = new StandingRigging(rig);
        for (Mast mast : Mast.values()) {
            rigging.side(mast, 1);
            rigging.side(mast, -1);
        }
        rigging.stays();
        rigging.headGear();
    }

    /** Adds the channels to the hull, with the lower deadeyes and the chain plates, which are short over a port. */
    static void channels(PartBuilder sides, BrigPorts ports, BrigPaints paints) {
        for (Mast mast : Mast.values()) {
            List<Vec3> shelf = Shapes.curve(
                    8,
                    aft -> channelM(mast, Scalars.mix(-0.5, LOWER_SHROUDS + 1.5, aft))
                            .plus(new Vec3(0.05 - CHANNEL_WIDTH_M / 2, -0.2, 0)));
            sides.in(paints.hull()).bar(shelf, CHANNEL_WIDTH_M + 0.06, 0.09);
            for (int shroud = 0; shroud < LOWER_SHROUDS + 2; shroud++) {
                Vec3 eyeM = channelM(mast, shroud);
                deadeye(sides.at(eyeM), shroud < LOWER_SHROUDS ? 1 : 0.75);
                Vec3 edgeM = eyeM.minus(new Vec3(-0.02, 0.26, 0));
                if (ports.spans(eyeM.z(), 0.02)) {
                    sides.in(Paint.IRON).tube(List.of(eyeM, edgeM, BrigLines.at(eyeM.z(), 2.76)), 0.022);
                } else {
                    Vec3 boltM = BrigLines.at(eyeM.z(), 1.75).plus(new Vec3(0.04, 0, 0));
                    sides.in(Paint.IRON).tube(List.of(eyeM, edgeM, boltM, BrigLines.at(eyeM.z(), 1.35)), 0.022);
                }
            }
        }
    }

    /** Returns roughly how far the foremost shrouds stand out from a mast at a height. It is continuous. */
    static double spreadM(Mast mast, double yM) {
        double lowerM = 4 * (mast.topM() + 1 - yM) / (mast.topM() + 1 - CHANNEL_LEVEL_M);
        double upper = Math.min(
                (mast.crosstreesM() + 1 - yM) / (mast.crosstreesM() + 1 - mast.topM()), 1 - (mast.topM() - yM) / 2);
        return Doubles.max(lowerM, Spars.TOP_HALF_WIDTH_M * upper, 0);
    }

    /** Returns the centre of a lower deadeye, counted from the foremost. */
    private static Vec3 channelM(Mast mast, double shroud) {
        return BrigLines.at(mast.zM + 0.35 + SHROUD_PITCH_M * shroud, CHANNEL_LEVEL_M)
                .plus(new Vec3(CHANNEL_WIDTH_M - 0.05, 0.2, 0));
    }

    private static void deadeye(PartBuilder at, double size) {
        at.in(BrigPaints.OAK.times(0.28))
                .scaled(size * 1.9)
                .facing(Vec3.ZERO, Shapes.X_AXIS)
                .latheAboutZ(0, -0.03, 0.06, -0.022, 0.06, 0.022, 0, 0.03);
    }

    private static Vec3 toSide(Vec3 starboardM, int side) {
        return new Vec3(side * starboardM.x(), starboardM.y(), starboardM.z());
    }

    private void side(Mast mast, int side) {
        List<Shroud> lower = new ArrayList<>();
        for (int shroud = 0; shroud < LOWER_SHROUDS; shroud++) {
            Vec3 headM = mast.lower(mast.topM() + 0.3).plus(new Vec3(0.3 * side, 0, 0.07 * shroud - 0.1));
            lower.add(shroud(
                    RigFrame.on(mast, headM), RigFrame.HULL.point(toSide(channelM(mast, shroud), side)), 0.032, 1));
        }
        ratlines(lower, 1.1, 1);
        List<Shroud> upper = new ArrayList<>();
        List<Shroud> futtocks = new ArrayList<>();
        for (int shroud = 0; shroud < TOPMAST_SHROUDS; shroud++) {
            Vec3 rimM = mast.lower(mast.topM()).plus(new Vec3(side * Spars.TOP_HALF_WIDTH_M, 0.2, 0.5 * shroud - 0.1));
            RigFrame.FramePoint rim = RigFrame.of(mast, mast.topM()).point(rimM);
            Vec3 headM = mast.topmast(mast.crosstreesM()).plus(new Vec3(0.17 * side, 0, 0.06 * shroud));
            upper.add(shroud(RigFrame.on(mast, headM), rim, 0.024, 0.65));
            Rope futtock =
                    new Rope(rim, rim.frame().point(lower.get(shroud + 1).rope.restAt(0.2)), 0, 1);
            futtocks.add(new Shroud(futtock, rig.rope(futtock, 0.018, RigBuilder.TARRED)));
        }
        ratlines(upper, 0.75, 1);
        ratlines(futtocks, 0.3, 0.2);
        RigFrame.FramePoint hounds = RigFrame.on(mast, mast.topgallant(mast.topgallantHoundsM()));
        RigFrame.FramePoint crosstrees = RigFrame.on(mast, mast.topmast(mast.crosstreesM() + 0.1));
        for (double zM : new double[] {0.15, 0.55}) {
            Vec3 spreadM = crosstrees.restM().plus(new Vec3(side * Spars.CROSSTREES_HALF_WIDTH_M, -0.05, zM));
            RigFrame.FramePoint spreader = RigFrame.of(mast, mast.crosstreesM()).point(spreadM);
            stay(hounds, spreader, 0.012, 0);
            stay(spreader, RigFrame.on(mast, mast.topmast(mast.crosstreesM() - 1.6)), 0.012, 0);
        }
        shroud(crosstrees, RigFrame.HULL.point(toSide(channelM(mast, LOWER_SHROUDS), side)), 0.026, 0.75);
        shroud(hounds, RigFrame.HULL.point(toSide(channelM(mast, LOWER_SHROUDS + 1), side)), 0.019, 0.75);
    }

    /** Adds a rope that is set up at its foot with a deadeye and a lanyard. */
    private Shroud shroud(RigFrame.FramePoint head, RigFrame.FramePoint foot, double radiusM, double size) {
        Rope rope = new Rope(head, foot, 0.002, SEGMENTS);
        int first = rig.rope(rope, radiusM, RigBuilder.TARRED);
        Vec3 eyeM =
                foot.restM().plus(head.restM().minus(foot.restM()).normalized().times(0.75 * size));
        deadeye(rig.spars.parts().onJoint(first + SEGMENTS).at(eyeM), size);
        for (int part = -1; part <= 1; part += 2) {
            Vec3 asideM = new Vec3(0, 0, 0.075 * size * part);
            rig.wire(
                    List.of(eyeM.plus(asideM), foot.restM().plus(asideM)),
                    0.015 * size,
                    RigBuilder.HEMP.times(0.5),
                    node -> first + SEGMENTS);
        }
        return new Shroud(rope, first);
    }

    /** Adds the rungs across a gang of shrouds, from a distance above their feet to a distance below their heads. */
    private void ratlines(List<Shroud> gang, double aboveFootM, double belowHeadM) {
        Rope foremost = gang.get(0).rope;
        double lengthM = foremost.restAt(0).distanceTo(foremost.restAt(1));
        for (double downM = lengthM - aboveFootM; downM > belowHeadM; downM -= RATLINE_PITCH_M) {
            double rungM = downM;
            IntToDoubleFunction along = shroud -> (rungM + 0.06 * Texel.noise(0.37 * shroud, 1.3 * rungM)) / lengthM;
            List<Vec3> knots = IntStream.range(0, gang.size())
                    .mapToObj(shroud -> gang.get(shroud).rope.restAt(along.applyAsDouble(shroud)))
                    .toList();
            rig.wire(
                    knots,
                    0.0125,
                    RigBuilder.TARRED.times(1.5),
                    shroud -> gang.get(shroud).firstJoint + foremost.segments() * along.applyAsDouble(shroud));
        }
    }

    private void stay(RigFrame.FramePoint head, RigFrame.FramePoint foot, double radiusM, double slack) {
        rig.rope(new Rope(head, foot, slack, slack == 0 ? 2 : 8), radiusM, RigBuilder.TARRED);
    }

    private void stays() {
        Mast fore = Mast.FORE;
        Mast main = Mast.MAIN;
        for (int pair = 0; pair < 2; pair++) {
            double radiusM = 0.045 - 0.014 * pair;
            stay(
                    RigFrame.on(fore, fore.lower(fore.topM() + 0.35 + 0.4 * pair)),
                    RigFrame.HULL.point(Spars.bowsprit(6.4 + 0.7 * pair)),
                    radiusM,
                    0.008);
            stay(
                    RigFrame.on(main, main.lower(main.topM() + 0.35 + 0.4 * pair)),
                    RigFrame.on(fore, fore.lower(2.95 + 1.3 * pair)),
                    radiusM,
                    0.01);
        }
        stay(
                RigFrame.on(main, main.topmast(main.crosstreesM() + 0.2)),
                RigFrame.on(fore, fore.lower(fore.topM() + 0.6)),
                0.026,
                0.012);
        stay(
                RigFrame.on(main, main.topgallant(main.topgallantHoundsM())),
                RigFrame.on(fore, fore.topmast(fore.topmastCapM() - 0.3)),
                0.016,
                0.014);
        stay(
                RigFrame.on(main, main.topgallant(main.truckM() - 0.3)),
                RigFrame.on(fore, fore.topgallant(fore.topgallantHoundsM())),
                0.01,
                0.02);
        for (Headsail sail : Headsail.values()) {
            stay(sail.stayHead(), RigFrame.HULL.point(sail.stayFootM()), 0.02, 0.001);
        }
    }

    /** Adds the ropes that hold the bowsprit and the jibboom down. */
    private void headGear() {
        Vec3 endM = Spars.bowsprit(Spars.JIBBOOM_M);
        fixed(0.036, Spars.bowsprit(6.6), new Vec3(0, 1.3, -15.3));
        fixed(0.036, Spars.bowsprit(8.6), new Vec3(0, 0.7, -14.8));
        fixed(0.018, endM, Spars.dolphinStrikerM());
        fixed(0.015, Spars.bowsprit(13.4), Spars.dolphinStrikerM().plus(new Vec3(0, 0.4, 0.04)));
        for (int side = -1; side <= 1; side += 2) {
            Vec3 bowM = toSide(BrigLines.side(-12.3, BrigLines.RAIL_M), side);
            fixed(0.016, Spars.dolphinStrikerM(), toSide(BrigLines.side(-12.9, 2.6), side));
            fixed(0.022, Spars.bowsprit(8.6), toSide(BrigLines.side(-12.6, 1.4), side));
            fixed(0.014, endM, Spars.spritsailYardM(0.92 * side));
            fixed(0.014, Spars.spritsailYardM(0.92 * side), bowM);
        }
    }

    private void fixed(double radiusM, Vec3 fromM, Vec3 toM) {
        rig.wire(Shapes.line(fromM, toM), radiusM, RigBuilder.TARRED, node -> 0);
    }
}
