package spindrift.actors.brig;

import java.util.List;
import spindrift.actors.model.Joint;
import spindrift.actors.parts.GridMesh;
import spindrift.actors.parts.PartBuilder;
import spindrift.actors.parts.Shapes;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/** The gaff sail abaft the mainmast, with its gaff and boom. It is furled by brailing it to the gaff and the mast. */
final class Spanker implements SailShape {
    static final Vec3 THROAT_M = Mast.MAIN.lower(11.1).plus(new Vec3(0, 0, 0.3));
    static final Vec3 PEAK_M = THROAT_M.plus(new Vec3(0, 5.6, 8.3));
    static final RigFrame GAFF = swinging(THROAT_M, 1.3);

    private static final Vec3 GOOSENECK_M = Mast.MAIN.lower(4.5).plus(new Vec3(0, 0, 0.32));
    private static final Vec3 BOOM_END_M = GOOSENECK_M.plus(new Vec3(0, 1.75, 13.6));
    private static final RigFrame BOOM = swinging(GOOSENECK_M, 1);

    /** Returns the frame of a spar that swings about the mast, by a multiple of the boom's angle. */
    private static RigFrame swinging(Vec3 jawsM, double swing) {
        Vec3 pivotM = Mast.MAIN.lower(jawsM.y());
        RigFrame mast = RigFrame.of(Mast.MAIN, THROAT_M.y());
        return new RigFrame(
                pose -> {
                    double easedDeg = Scalars.mix(9, 44, Scalars.smoothstep(30, 150, pose.windAngleDeg));
                    double angleDeg = swing * pose.lee * easedDeg * pose.pressure * spread(pose);
                    // On a fallen mast both spars fold flat against the yards.
                    double foldedDeg =
                            mast.fall().apply(pose).map(fall -> 88 * fall.side).orElse(0.0);
                    return Joint.moving(
                            pivotM, Pose.of(pivotM, -Scalars.mix(angleDeg, foldedDeg, mast.fallen(pose)), 0, 0));
                },
                mast.fall());
    }

    private static double spread(RigPose pose) {
        return Scalars.smoothstep(0, 1, pose.spread(0.05, 0.45));
    }

    /** Adds the gaff and the boom, with their ropes. */
    static void buildSpars(RigBuilder rig) {
        spar(rig.partsOn(GAFF), THROAT_M, PEAK_M, 0.1);
        spar(rig.partsOn(BOOM), GOOSENECK_M, BOOM_END_M, 0.14);
        RigFrame.FramePoint masthead = RigFrame.on(Mast.MAIN, Mast.MAIN.lower(Mast.MAIN.capM() - 0.2));
        for (double along : new double[] {0.45, 0.72, 0.98}) {
            RunningRigging.line(rig, masthead, GAFF.point(THROAT_M.mix(PEAK_M, along)), 0.003);
        }
        RunningRigging.line(rig, GAFF.point(PEAK_M), BOOM.point(BOOM_END_M), 0.006);
        for (int side = -1; side <= 1; side += 2) {
            RunningRigging.line(rig, GAFF.point(THROAT_M.mix(PEAK_M, 0.97)), RunningRigging.rail(13, side), 0.02);
            RunningRigging.line(
                    rig,
                    BOOM.point(GOOSENECK_M.mix(BOOM_END_M, 0.84 + 0.02 * side)),
                    RigFrame.HULL.point(BrigStern.taffrail(0.45 * side, 1)),
                    0.012);
        }
    }

    private static void spar(PartBuilder parts, Vec3 jawsM, Vec3 endM, double radiusM) {
        parts.in(Spars.SPAR)
                .add(Shapes.tube(
                        Shapes.curve(12, along -> jawsM.mix(endM, along)),
                        along -> radiusM * (0.75 + 1.1 * along - 1.35 * along * along)));
        PartBuilder black = parts.in(BrigPaints.BLACK);
        black.facing(endM, endM.minus(jawsM)).latheAboutZ(0.6 * radiusM, -0.4, 0.55 * radiusM, 0.02, 0, 0.03);
        black.paired()
                .bar(
                        List.of(
                                jawsM.mix(endM, 0.07),
                                jawsM.plus(new Vec3(0.24, 0, 0)),
                                jawsM.plus(new Vec3(0.33, 0, -0.4))),
                        0.11,
                        0.13);
        Spars.block(parts.at(jawsM.mix(endM, 0.84)).at(0, -0.2, 0), 1);
    }

    @Override
    public SailCut cut() {
        return SailCut.SPANKER;
    }

    @Override
    public RigFrame frame() {
        return GAFF;
    }

    @Override
    public GridMesh.Surface<Vec3> surface(RigPose pose) {
        double spread = spread(pose);
        Joint gaff = GAFF.standing().apply(pose);
        Joint boom = BOOM.standing().apply(pose);
        Vec3 throatM = gaff.transformPoint(THROAT_M.plus(new Vec3(0, -0.12, 0.05)));
        Vec3 peakM = gaff.transformPoint(THROAT_M.mix(PEAK_M, 0.94).minus(new Vec3(0, 0.08, 0)));
        Vec3 tackM = boom.transformPoint(GOOSENECK_M.plus(new Vec3(0, 0.3, 0.05)));
        Vec3 clewM = boom.transformPoint(GOOSENECK_M.mix(BOOM_END_M, 0.95).plus(new Vec3(0, 0.16, 0)));
        ForeAndAftCloth cloth = ForeAndAftCloth.of(pose, 2, GAFF.fallen(pose));
        return (across, down) -> {
            Vec3 flatM = throatM.mix(peakM, across).mix(tackM.mix(clewM, across), down);
            double free = Math.min(1, 4 * down * (1 - down) + 1.6 * down * across * (1 - across));
            double offsetM =
                    Math.min(5 * down, 1) * 0.8 * cloth.offsetM(across, Scalars.mix(9.4, 13, down), 9 * down, free);
            Vec3 setM = flatM.plus(gaff.x().mix(boom.x(), down).times(offsetM))
                    .plus(Vec3.UP.times(1.4 * down * down * across * (1 - across)));
            if (spread == 1) {
                return setM;
            }
            // The brails gather each point to the gaff if this is positive, and otherwise to the mast.
            double along = across * (1 - down) - down;
            Vec3 lineM = along > 0 ? throatM.mix(peakM, along) : throatM.mix(tackM, -along);
            double rollM = (0.05 + 0.24 * (1 - Math.abs(along))) * (0.75 + 0.25 * Math.abs(StrictMath.sin(12 * along)));
            double angle = 2.4 * Math.PI * across * down / Math.max(StrictMath.pow(1 - Math.abs(along), 2) / 2, 0.05);
            Vec3 awayM = new Vec3(0, along > 0 ? -0.8 : -0.2, along > 0 ? 0.55 : 1)
                    .times(rollM * (1 - StrictMath.cos(angle)));
            Vec3 brailedM = lineM.plus(awayM).plus(gaff.x().times(rollM * StrictMath.sin(angle)));
            double pleatM = spread * (1 - spread) * free * StrictMath.sin(22 * across * down);
            return brailedM.mix(setM, spread).plus(gaff.x().times(pleatM));
        };
    }
}
