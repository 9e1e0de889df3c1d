package spindrift.actors.brig;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Vec3;

/** Builds the ropes that work the yards. Those that work a sail are built with it. */
final class RunningRigging {
    private static final double RADIUS_M = 0.017;
    private static final int STIRRUPS = 3;

    private RunningRigging() {}

    static void build(RigBuilder rig) {
        for (Yard yard : Yard.ALL) {
            Mast mast = yard.mast();
            double liftM =
                    switch (yard.tier()) {
                        case COURSE -> mast.capM() - 0.1;
                        case TOPSAIL -> mast.crosstreesM() + 0.5;
                        case TOPGALLANT -> mast.topgallantHoundsM() + 0.3;
                    };
            RigFrame.FramePoint masthead = RigFrame.on(mast, mast.axis(liftM));
            line(rig, masthead, yard.point(0), 0);
            int joint = rig.joints.add(yard.frame()::at);
            for (int side = -1; side <= 1; side += 2) {
                line(rig, masthead, yard.point(0.95 * side), 0.008);
                int brace = line(rig, yard.point(0.96 * side), braceLead(yard, side), 0.022);
                Vec3 blockM = yard.restAt(0.96 * side).mix(braceLead(yard, side).restM(), 1.0 / 8);
                Spars.block(rig.spars.parts().onJoint(brace + 1).at(blockM), 0.8);
                footrope(rig, yard, side, joint);
                // The clewlines and halyards come down to the rail round the mast, and to the pins inside the bulwark.
                double aftM = yard.mast().axis(liftM).y() / 7 - 1.6;
                line(
                        rig,
                        yard.point(0.12 * side),
                        RigFrame.HULL.point(BrigLines.deck(side * 0.65, mast.zM + 0.3 * aftM - 0.4)
                                .plus(new Vec3(0, 0.85, 0))),
                        0.002);
                Vec3 pinM = BrigLines.inside(mast.zM + 0.3 + aftM, 2.8);
                line(
                        rig,
                        RigFrame.on(mast, mast.axis(liftM - 1).plus(new Vec3(0.2 * side, 0, 0.1))),
                        RigFrame.HULL.point(new Vec3(side * (pinM.x() - 0.09), pinM.y(), pinM.z())),
                        0.004);
            }
        }
    }

    /** Adds a length of running rigging, and returns its first joint. */
    static int line(RigBuilder rig, RigFrame.FramePoint from, RigFrame.FramePoint to, double slack) {
        return rig.rope(new Rope(from, to, slack, slack < 0.005 ? 3 : 8), RADIUS_M, RigBuilder.HEMP);
    }

    /** Returns a point on the rail. */
    static RigFrame.FramePoint rail(double stationM, int side) {
        Vec3 atM = BrigLines.side(stationM, BrigLines.RAIL_M);
        return RigFrame.HULL.point(new Vec3(side * atM.x(), atM.y(), atM.z()));
    }

    /** Returns where a brace leads. The main yard's goes to the quarter, and the rest go to the other mast. */
    private static RigFrame.FramePoint braceLead(Yard yard, int side) {
        Mast other = yard.mast() == Mast.FORE ? Mast.MAIN : Mast.FORE;
        return switch (yard.tier()) {
            case COURSE -> other == Mast.FORE ? rail(13.9, side) : RigFrame.on(other, other.lower(other.topM() - 2.4));
            case TOPSAIL -> RigFrame.on(other, other.topmast(other.crosstreesM() - 0.2));
            case TOPGALLANT -> RigFrame.on(other, other.topgallant(other.topgallantHoundsM()));
        };
    }

    /** Adds the rope under a yard on which the hands stand. */
    private static void footrope(RigBuilder rig, Yard yard, int side, int joint) {
        DoubleFunction<Vec3> hanging = out -> {
            double swag = Math.abs(StrictMath.sin(Math.PI * STIRRUPS * out));
            double dropM = Math.min(0.75, 9 * out * (1 - out)) + 0.13 * swag;
            return yard.restAt(side * (0.03 + 0.92 * out)).plus(new Vec3(0, -dropM, 0.2 * dropM));
        };
        rig.wire(Shapes.curve(4 * STIRRUPS, hanging), RADIUS_M, RigBuilder.TARRED, node -> joint);
        for (int stirrup = 1; stirrup < STIRRUPS; stirrup++) {
            double out = (double) stirrup / STIRRUPS;
            rig.wire(
                    List.of(hanging.apply(out), yard.restAt(side * (0.03 + 0.92 * out))),
                    0.01,
                    RigBuilder.TARRED,
                    node -> joint);
        }
    }
}
