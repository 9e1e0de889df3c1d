package spindrift.actors.figure.pose;

import spindrift.core.math.Pose;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;

/**
 * What an arm reaches for.
 *
 * @param gripM the point that the fingers close round
 * @param back the direction that the back of the hand faces
 * @param swivelDeg how far the elbow is turned outwards, from pointing down and back
 * @param curl from 0 for an open hand to 1 for a grip
 */
public record ArmGoal(Vec3 gripM, Vec3 back, double swivelDeg, double curl) {
    /** Returns an arm that hangs from its shoulder, swung forwards by a distance. */
    public static ArmGoal hanging(Trunk trunk, BodySide side, Vec3 up, double forwardM) {
        Pose frame = Frames.upright(trunk.shoulderM(side), up, trunk.chest().forward());
        Vec3 reach =
                Frames.vector(0.07 * side.sign(), -0.615 + 0.8 * forwardM * forwardM + 0.1 * forwardM, 0.08 + forwardM);
        return new ArmGoal(
                frame.pointToWorld(reach.times(trunk.size())),
                frame.directionToWorld(Frames.vector(side.sign(), 0, 0.35)),
                20,
                0.42);
    }

    /** Returns an arm that grips a point, with its elbow down and out. {@code overhand} is 1 for a palm that is down. */
    public static ArmGoal gripping(Trunk trunk, BodySide side, Vec3 gripM, double overhand) {
        return new ArmGoal(
                gripM,
                trunk.chest().directionToWorld(Frames.vector(side.sign() * (1.1 - Math.abs(overhand)), overhand, 0.15)),
                32,
                1);
    }

    public ArmGoal withCurl(double other) {
        return new ArmGoal(gripM, back, swivelDeg, other);
    }

    public ArmGoal mix(ArmGoal other, double share) {
        return new ArmGoal(
                gripM.mix(other.gripM, share),
                back.mix(other.back, share),
                Scalars.mix(swivelDeg, other.swivelDeg, share),
                Scalars.mix(curl, other.curl, share));
    }

    ArmGoal placed(Pose frame) {
        return new ArmGoal(frame.pointToWorld(gripM), frame.directionToWorld(back), swivelDeg, curl);
    }
}
