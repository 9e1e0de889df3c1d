package spindrift.actors.figure.pose;

import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** Operations on the frames of bones. */
public final class Frames {
    private Frames() {}

    /** Returns the frame that has an up direction, and faces as nearly as it can in another direction. */
    public static Pose upright(Vec3 atM, Vec3 up, Vec3 forward) {
        Vec3 unit = up.normalized();
        return new Pose(atM, across(forward, unit), unit);
    }

    /** Returns the unit vector nearest to a direction that is perpendicular to a unit axis. */
    public static Vec3 across(Vec3 direction, Vec3 axis) {
        Vec3 rest = direction.minus(axis.times(direction.dot(axis)));
        return (rest.length() > 1e-9 ? rest : axis.cross(new Vec3(0.48, 0.6, 0.64))).normalized();
    }

    public static Pose mix(Pose from, Pose to, double share) {
        return upright(
                from.positionM().mix(to.positionM(), share),
                from.up().mix(to.up(), share),
                from.forward().mix(to.forward(), share));
    }

    /** Returns a frame turned to its right, tipped forwards, and tipped to its right. */
    public static Pose turned(Pose frame, double rightDeg, double forwardDeg, double sidewaysDeg) {
        return frame.poseToWorld(Pose.of(Vec3.ZERO, rightDeg, -forwardDeg, sidewaysDeg));
    }

    public static Pose at(Pose frame, Vec3 atM) {
        return new Pose(atM, frame.forward(), frame.up());
    }

    /** Returns a vector from its parts to the right, up and forward. */
    public static Vec3 vector(double right, double up, double forward) {
        return new Vec3(right, up, -forward);
    }

    /** Returns a frame in the coordinates of another. */
    public static Pose relative(Pose frame, Pose to) {
        return new Pose(
                to.directionToLocal(frame.positionM().minus(to.positionM())),
                to.directionToLocal(frame.forward()),
                to.directionToLocal(frame.up()));
    }
}
