package spindrift.actors.figure.pose;

import java.util.List;
import java.util.function.Function;
import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/** The motions of a person who is hurt. Each starts from the posture that they were in. */
public final class Injuries {
    public static final double FLINCH_S = 1.1;

    /** The time between the keys of a fall. */
    private static final double FALL_KEY_S = 0.24;

    private Injuries() {}

    /** Returns a posture with the recoil from a blow added. The feet stay where they are. */
    public static Posture flinching(Posture posture, double ageS) {
        double amount = MotionCurves.pulse(0, 0.22, FLINCH_S, ageS);
        if (amount == 0) {
            return posture;
        }
        Trunk trunk = posture.trunk();
        Trunk bent = new Trunk(
                trunk.size(),
                trunk.pelvis(),
                Frames.turned(trunk.chest(), 14 * amount, 24 * amount, 8 * amount),
                Frames.turned(trunk.head(), 25 * amount, 34 * amount, 0));
        return Posture.of(bent, posture::leg, posture::arm);
    }

    /** Returns the posture of a person who has gone down on one knee, and holds their side. */
    public static Posture kneeling(Foothold foothold, Posture from, double timeS) {
        double size = foothold.size();
        Pose ground = groundUnder(foothold, from, facingDeg(from));
        double rock = MotionCurves.wave(timeS / 2.3 + foothold.trait(8));
        Pose pelvis = Frames.at(Frames.turned(ground, 6, 16, 0), local(ground, size, 0.01, 0.485, -0.1));
        Pose upright = Frames.upright(Vec3.ZERO, foothold.up(), ground.forward());
        Trunk trunk = new Trunk(
                size,
                pelvis,
                Frames.turned(upright, 4, 37 + 3.5 * rock, 7),
                Frames.turned(upright, -8, 42 + 6 * rock, 4));
        LegGoal front = LegGoal.standing(size, floorAt(foothold, ground, -0.15, 0.2, -8), 0);
        LegGoal back = LegGoal.standing(size, floorAt(foothold, ground, 0.12, -0.48, 0), 72)
                .withSplay(0);
        ArmGoal propped = new ArmGoal(local(ground, size, -0.11, 0.55, 0.37), ground.up(), 35, 0.45);
        return new Posture(trunk, front, back, propped, clutching(trunk, BodySide.RIGHT));
    }

    /** Returns an arm that is pressed to the belly. */
    public static ArmGoal clutching(Trunk trunk, BodySide side) {
        return new ArmGoal(
                trunk.fromChestM(-0.04 * side.sign(), -0.06, 0.145),
                trunk.chest().directionToWorld(Frames.vector(0.1 * side.sign(), 0, 1)),
                55,
                0.3);
    }

    /** Blends two postures on a floor. The feet step to their new places one after the other. */
    public static Posture stepping(Foothold foothold, Posture from, Posture to, double progress) {
        Posture body = from.mix(to, Scalars.smoothstep(0, 1, progress));
        Posture stepped = body.withLegs(side -> {
            double own = (progress - 0.33 * side.index()) / 0.37;
            double share = Scalars.smoothstep(0, 1, own);
            LegGoal leg = from.leg(side).mix(to.leg(side), share);
            double liftM = Scalars.mix(
                            from.leg(side).clearanceM(foothold), to.leg(side).clearanceM(foothold), share)
                    + 0.05 * MotionCurves.pulse(-0.001, 0.5, 1.001, own);
            return leg.moved(Vec3.UP.times(liftM - leg.clearanceM(foothold)))
                    .withSplay(body.leg(side).splayDeg());
        });
        double leastM = Math.min(
                stepped.leftLeg().clearanceM(foothold), stepped.rightLeg().clearanceM(foothold));
        return stepped.withLegs(side ->
                stepped.leg(side).moved(Vec3.UP.times(-leastM * MotionCurves.plateau(0, 0.05, 0.95, 1, progress))));
    }

    /** Returns the posture of a person who collapses towards a bearing, and then lies still on their back or face. */
    public static Posture falling(Foothold foothold, Posture from, double towardsDeg, double ageS) {
        boolean prone = Math.abs(Math.IEEEremainder(towardsDeg - facingDeg(from), 360)) < 80;
        Pose ground = groundUnder(foothold, from, prone ? towardsDeg : towardsDeg + 180);
        double size = foothold.size();
        double heightM =
                (from.trunk().pelvis().positionM().y() - ground.positionM().y()) / size;
        Trunk start = from.trunk();
        Trunk struck = new Trunk(
                        size,
                        start.pelvis(),
                        Frames.turned(start.chest(), 16, -17, 6),
                        Frames.turned(start.head(), 12, -34, 10))
                .moved(Vec3.UP.times(-0.05));
        Pose between = Frames.mix(groundUnder(foothold, from, facingDeg(from)), ground, 0.55);
        Trunk buckled = trunk(between, size, Math.min(heightM, 0.58), prone ? 0.1 : -0.1, prone ? 8 : -6, 18, 36);
        Trunk toppling =
                prone ? trunk(ground, size, 0.38, 0.36, 52, 62, 55) : trunk(ground, size, 0.13, -0.4, -42, -28, 5);
        Posture lying = lying(foothold, ground, prone);
        Posture posture = MotionCurves.through(
                List.of(
                        from,
                        Posture.of(struck, from::leg, side -> limp(struck, side, 0.48, 0.12, 0.26)),
                        Posture.of(buckled, from::leg, side -> limp(buckled, side, 0.4, -0.25, 0.22)),
                        Posture.of(
                                toppling,
                                side -> from.leg(side).mix(lying.leg(side), prone ? 0.7 : 0.35),
                                side -> limp(toppling, side, 0.44, 0.1, 0.3)),
                        lying),
                ageS / FALL_KEY_S + 0.6 * Scalars.smoothstep(0, 1.6, ageS / FALL_KEY_S));
        double settled = Scalars.smoothstep(0, FALL_KEY_S, ageS);
        return posture.withLegs(side -> {
            LegGoal leg = posture.leg(side);
            return leg.moved(Vec3.UP.times(-settled * leg.clearanceM(foothold)));
        });
    }

    private static Posture lying(Foothold foothold, Pose ground, boolean prone) {
        double size = foothold.size();
        int way = prone ? 1 : -1;
        BodySide sprawled = foothold.trait(9) < 0.5 ? BodySide.LEFT : BodySide.RIGHT;
        Pose bed = floorAt(foothold, ground, 0, 0.46 * way, 0);
        Trunk trunk = new Trunk(
                size,
                Frames.at(Frames.turned(bed, 0, 90 * way, 0), local(bed, size, 0, prone ? 0.105 : 0.12, 0)),
                Frames.turned(bed, 9 * sprawled.sign(), prone ? 91 : -87, 0),
                Frames.turned(
                        Frames.turned(bed, 14 * sprawled.sign(), prone ? 97 : -97, 0),
                        (prone ? 68 : 42) * sprawled.sign(),
                        0,
                        0));
        Function<BodySide, LegGoal> legs = side -> {
            boolean bent = side == sprawled;
            Pose sole = floorAt(
                    foothold,
                    bed,
                    (bent ? 0.11 : 0.15) * side.sign(),
                    -way * ((prone ? 0.98 : 0.84) - (bent ? 0.07 : -0.015)),
                    0);
            LegGoal leg = LegGoal.standing(size, sole, prone ? 118 : -58);
            Pose splayed = Frames.turned(leg.ankle(), (bent ? 52 : 28) * side.sign(), 0, 0);
            return new LegGoal(splayed, 0, prone ? 82 : 50);
        };
        Function<BodySide, ArmGoal> arms = side -> {
            boolean flung = side == sprawled;
            double alongM = flung ? 0.42 + 0.35 * foothold.trait(10) : -0.04;
            Vec3 handM = local(bed, size, (flung ? 0.52 : 0.36) * side.sign(), 0, way * alongM);
            boolean palmDown = prone == flung;
            Vec3 gripM = foothold.pointAt(handM.flat(), palmDown ? 0.03 : 0.055);
            return new ArmGoal(
                    gripM,
                    bed.directionToWorld(Frames.vector(0.35 * side.sign(), palmDown ? 1 : -1, 0)),
                    FigureRig.swivelDeg(
                            trunk,
                            side,
                            gripM,
                            bed.directionToWorld(Frames.vector(side.sign(), -0.12, flung ? -way : 0))),
                    0.28);
        };
        return Posture.of(trunk, legs, arms);
    }

    private static Trunk trunk(
            Pose ground,
            double size,
            double heightM,
            double forwardM,
            double pelvisDeg,
            double chestDeg,
            double headDeg) {
        return new Trunk(
                size,
                Frames.at(Frames.turned(ground, 0, pelvisDeg, 0), local(ground, size, 0, heightM, forwardM)),
                Frames.turned(ground, 8, chestDeg, 7),
                Frames.turned(ground, 10, headDeg, 14));
    }

    private static ArmGoal limp(Trunk trunk, BodySide side, double outM, double upM, double forwardM) {
        return ArmGoal.gripping(
                        trunk, side, trunk.fromChestM(outM * side.sign(), upM + 0.06 * side.sign(), forwardM), 0)
                .withCurl(0.2);
    }

    /** Returns the bearing that a person faces in. */
    public static double facingDeg(Posture posture) {
        return posture.trunk().pelvis().starboard().flat().bearingDeg() - 90;
    }

    /** Returns the place between a person's feet. */
    public static Vec2 placeM(Posture posture) {
        return posture.leftLeg()
                .ankle()
                .positionM()
                .mix(posture.rightLeg().ankle().positionM(), 0.5)
                .flat();
    }

    private static Pose groundUnder(Foothold foothold, Posture posture, double facingDeg) {
        return foothold.frameAt(placeM(posture), facingDeg);
    }

    private static Pose floorAt(Foothold foothold, Pose ground, double rightM, double forwardM, double turnDeg) {
        return foothold.frameAt(
                local(ground, foothold.size(), rightM, 0, forwardM).flat(),
                ground.forward().flat().bearingDeg() + turnDeg);
    }

    private static Vec3 local(Pose frame, double size, double rightM, double upM, double forwardM) {
        return frame.pointToWorld(Frames.vector(rightM, upM, forwardM).times(size));
    }
}
