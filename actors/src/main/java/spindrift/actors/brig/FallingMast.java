package spindrift.actors.brig;

import spindrift.actors.model.Joint;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * The motion of the part of a mast above a break. It topples about the break as a rigid rod. Its butt then slides over
 * the rail, and it turns so that its yards lie flat on the water. The lee shrouds tow it until it sinks.
 */
final class FallingMast {
    /** Masts are built in sections of this length, so a break is at a multiple of it. */
    static final double SECTION_M = 0.5;

    static final double GRAVITY_MPS2 = 9.81;

    /** The age at which the shrouds that tow it are cut away. */
    static final double CUT_AWAY_S = 11;

    /** The age after which it is too deep to draw. */
    private static final double GONE_S = 30;

    /** The sails' push, which starts the fall, as a fraction of the weight's greatest moment, over four. */
    private static final double PUSH = 0.05;

    /** The tilt at which the butt leaves the stump. */
    private static final double SLIP_ANGLE = 0.8;

    private static final double SLIDE_S = 2.4;
    private static final double OFFING_M = 6.2;
    private static final double RAIL_M = 3.5;
    private static final double AFLOAT_M = -0.55;

    final Mast mast;
    final double heightM;
    final double ageS;

    /** The side over which it goes: 1 for starboard and -1 for port. */
    final double side;

    /** How far it has gone from standing, at 0, to lying in the water, at 1. */
    final double progress;

    /** The transform from its standing place. */
    final Joint motion;

    FallingMast(RigControls.MastBreak broken, RigControls controls) {
        mast = broken.mast();
        ageS = broken.ageS();
        double lowestM = Math.ceil(BrigLines.deck(0, mast.zM).y() / SECTION_M + 3) * SECTION_M;
        double highestM = Math.floor(mast.truckM() / SECTION_M - 2) * SECTION_M;
        heightM = Scalars.clamp(Math.rint(broken.heightM() / SECTION_M) * SECTION_M, lowestM, highestM);
        double towardsDeg = Math.IEEEremainder(broken.towardsDeg(), 360);
        side = towardsDeg < 0 ? -1 : 1;
        double lengthM = mast.truckM() - heightM;
        // A tapered spar with its yards topples like a uniform rod of three quarters of its length.
        double rate = Math.sqrt(1.5 * GRAVITY_MPS2 / (0.75 * lengthM));
        double slipCosh = 1 + StrictMath.tan(SLIP_ANGLE / 4) / PUSH;
        double slipS = StrictMath.log(slipCosh + Math.sqrt(slipCosh * slipCosh - 1)) / rate;
        progress = Scalars.smoothstep(0.45 * slipS, slipS + SLIDE_S * 0.7, ageS);
        double freeAngle = 4 * StrictMath.atan(PUSH * (StrictMath.cosh(Math.min(rate * ageS, 9)) - 1));
        Vec3 breakM = mast.axis(heightM);
        Vec3 buttM = buttM(breakM, ageS - slipS, controls.speedMps());
        double wetAngle = StrictMath.acos(Scalars.clamp((AFLOAT_M - buttM.y()) / lengthM, -0.6, 0));
        double sunkS = Math.max(ageS - CUT_AWAY_S, 0);
        double bob = Scalars.smoothstep(slipS + 2, slipS + 4, ageS) * StrictMath.sin(1.3 * ageS);
        double tiltDeg =
                StrictMath.toDegrees(Math.min(freeAngle, wetAngle)) + 0.7 * bob - 14 * Scalars.smoothstep(0, 9, sunkS);
        double bearingDeg = Scalars.mix(towardsDeg, side * Scalars.clamp(side * towardsDeg, 74, 106), progress);
        Joint turn = turned(bearingDeg, -tiltDeg).after(turned(progress * (bearingDeg - 180 * side) - bearingDeg, 0));
        Joint placed = new Joint(turn.x(), turn.y(), turn.z(), buttM.minus(turn.transformDirection(breakM)));
        motion = ageS > GONE_S
                ? RigJoints.hiddenAt(new Vec3(0, -2, mast.zM))
                : levelled(controls).after(placed);
    }

    /** Returns whether it has sunk out of sight, and is no longer drawn. */
    boolean isGone() {
        return ageS > GONE_S;
    }

    private Vec3 buttM(Vec3 breakM, double sinceSlipS, double speedMps) {
        double outM = OFFING_M * Scalars.smoothstep(-0.2, SLIDE_S, sinceSlipS);
        double droppedS = Math.max(sinceSlipS, 0);
        // While it is inboard, the spar rests on the rail and slopes down to the water.
        double railM = Math.min(RAIL_M + 0.22 * Math.max(4 - outM, 0), breakM.y());
        double floorM = Scalars.mix(railM, AFLOAT_M, Scalars.smoothstep(3.9, OFFING_M, outM));
        double yM = Math.max(breakM.y() - GRAVITY_MPS2 * droppedS * droppedS / 2, floorM);
        double sunkS = Math.max(ageS - CUT_AWAY_S, 0);
        double asternM = speedMps * (sunkS - 3 * (1 - StrictMath.exp(-sunkS / 3)));
        return new Vec3(side * outM, yM - 0.07 * sunkS * sunkS, breakM.z() + asternM);
    }

    /** Returns the transform that takes out the ship's heel, pitch and heave, as the wreck settles on the sea. */
    private Joint levelled(RigControls controls) {
        Joint turn =
                RigJoints.rotation(Vec3.UP, Vec3.UP.mix(controls.up(), progress).normalized());
        return new Joint(turn.x(), turn.y(), turn.z(), controls.up().times(progress * controls.seaM()));
    }

    private static Joint turned(double headingDeg, double pitchDeg) {
        return Joint.moving(Vec3.ZERO, Pose.of(Vec3.ZERO, headingDeg, pitchDeg, 0));
    }
}
