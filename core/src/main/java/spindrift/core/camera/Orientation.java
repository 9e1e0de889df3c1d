package spindrift.core.camera;

import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** A view's orientation, as perpendicular forward and up unit vectors. */
record Orientation(Vec3 forward, Vec3 up) {
    /** A view whose horizontal part is shorter than this is vertical, and has no bearing. */
    private static final double VERTICAL = 1e-9;

    static Orientation of(double yawDeg, double pitchDeg) {
        return new Orientation(Vec3.ofBearing(yawDeg, pitchDeg), Vec3.ofBearing(yawDeg, pitchDeg + 90));
    }

    /** Returns the orientation with a level horizon. Looking straight down puts north at the top. */
    static Orientation level(Vec3 forward) {
        Vec3 right = forward.flat().length() < VERTICAL ? new Vec3(1, 0, 0) : forward.cross(Vec3.UP);
        return new Orientation(forward, right.cross(forward).normalized());
    }

    /** Returns the orientation whose up vector is closest to {@code top}. */
    static Orientation upright(Vec3 forward, Vec3 top) {
        Vec3 right = forward.cross(top);
        return right.length() < VERTICAL
                ? level(forward)
                : new Orientation(forward, right.cross(forward).normalized());
    }

    /** Returns this orientation rotated about its own axes. */
    Orientation rotated(double yawDeg, double pitchDeg, double rollDeg) {
        Pose own = new Pose(Vec3.ZERO, forward, up);
        Pose turn = Pose.of(Vec3.ZERO, yawDeg, pitchDeg, rollDeg);
        return new Orientation(own.directionToWorld(turn.forward()), own.directionToWorld(turn.up()));
    }

    Orientation rolled(double radians) {
        return new Orientation(
                forward,
                up.times(StrictMath.cos(radians)).plus(forward.cross(up).times(StrictMath.sin(radians))));
    }

    /** Returns the roll, in radians, that remains after rotating this view to another by the shortest arc. */
    double twistTo(Orientation next) {
        Vec3 halfway = forward.plus(next.forward);
        double closeness = forward.dot(halfway);
        Vec3 carried = closeness < VERTICAL ? up : up.minus(halfway.times(up.dot(next.forward) / closeness));
        return StrictMath.atan2(next.forward.cross(carried).dot(next.up), carried.dot(next.up));
    }
}
