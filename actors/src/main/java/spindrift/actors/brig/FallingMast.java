package spindrift.actors.brig;

import spindrift.actors.boat.MastBreak;
import spindrift.actors.boat.MastFall;
import spindrift.actors.model.Joint;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The part of one of the brig's masts above a break, at an instant. It falls as {@link MastFall} has it, but turns
 * further, so that its sails lie flat on the water, and they keep it afloat for longer.
 */
final class FallingMast {
    /** Masts are built in sections of this length, so a break is at a multiple of it. */
    static final double SECTION_M = 0.5;

    /** The age at which the shrouds that tow it are cut away. */
    static final double CUT_AWAY_S = 9;

    /** The age by which it is in the water, and the fraction of a bare mast's rate at which it then sinks. */
    private static final double AFLOAT_S = 5;

    private static final double SINKING_RATE = 0.4;

    /** The age at which it is out of sight. */
    static final double LOST_S = AFLOAT_S + (MastFall.LOST_S - AFLOAT_S) / SINKING_RATE + 1;

    final Mast mast;
    final double heightM;
    final double ageS;

    /** The side over which it goes: 1 for starboard and -1 for port. */
    final double side;

    /** How far it has gone from standing, at 0, to lying in the water, at 1. */
    final double progress;

    /** The transform from its standing place. */
    final Joint motion;

    FallingMast(RigControls.BreakControls broken, RigControls controls) {
        mast = broken.mast();
        ageS = broken.ageS();
        double lowestM = Math.ceil(BrigLines.deck(0, mast.zM).y() / SECTION_M + 1) * SECTION_M;
        double highestM = Math.floor(mast.truckM() / SECTION_M - 1) * SECTION_M;
        heightM = Scalars.clamp(Math.rint(broken.heightM() / SECTION_M) * SECTION_M, lowestM, highestM);
        side = Math.copySign(1, Math.IEEEremainder(broken.towardsDeg(), 360));
        double wetS = Math.max(ageS - AFLOAT_S, 0);
        double slowedS = ageS - (1 - SINKING_RATE) * (wetS - 1 + StrictMath.exp(-wetS));
        Vec3 up = controls.up();
        Vec3 water = new Vec3(-up.x(), controls.seaM(), -up.z()).times(1 / Math.max(up.y(), 0.5));
        Joint fallen = new MastFall(BrigDeck.PLAN, new MastBreak(mast.number, heightM))
                .jointAt(new MastFall.FallInstant(slowedS, broken.towardsDeg(), broken.speedMps(), water));
        // A short piece is down in a second, and the whole mast in four.
        double fallS = 0.75 * Math.sqrt(mast.truckM() - heightM);
        progress = Scalars.smoothstep(0.25 * fallS, fallS, ageS);
        double levelDeg = StrictMath.toDegrees(
                StrictMath.atan2(-fallen.x().y(), fallen.z().y()));
        Vec3 breakM = mast.axis(heightM);
        motion = isGone()
                ? RigJoints.hiddenAt(Vec3.ZERO)
                : fallen.after(Joint.moving(breakM, Pose.of(breakM, progress * levelDeg, 0, 0)));
    }

    /** Returns whether it has sunk out of sight, and is no longer drawn. */
    boolean isGone() {
        return ageS >= LOST_S;
    }
}
