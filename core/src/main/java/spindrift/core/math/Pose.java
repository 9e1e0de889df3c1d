package spindrift.core.math;

import spindrift.core.digest.HashTag;

/** A rigid body's position and perpendicular unit axes. Its local x is to starboard, y is up and z is astern. */
@HashTag("Pose")
public record Pose(Vec3 positionM, Vec3 forward, Vec3 up) {
    /** Creates a pose from angles. Positive pitch lifts the bow, and positive roll dips the starboard side. */
    public static Pose of(Vec3 positionM, double headingDeg, double pitchDeg, double rollDeg) {
        Vec3 forward = Vec3.ofBearing(headingDeg, pitchDeg);
        Vec3 level = Vec3.ofBearing(headingDeg, pitchDeg + 90);
        double roll = StrictMath.toRadians(rollDeg);
        Vec3 up = level.times(StrictMath.cos(roll)).plus(forward.cross(level).times(StrictMath.sin(roll)));
        return new Pose(positionM, forward, up);
    }

    public Vec3 starboard() {
        return forward.cross(up);
    }

    /** Transforms a direction from local to world coordinates. */
    public Vec3 directionToWorld(Vec3 own) {
        return starboard().times(own.x()).plus(up.times(own.y())).minus(forward.times(own.z()));
    }

    /** Transforms a point from local to world coordinates. */
    public Vec3 pointToWorld(Vec3 ownM) {
        return positionM.plus(directionToWorld(ownM));
    }

    /** Transforms a pose from local to world coordinates. */
    public Pose poseToWorld(Pose own) {
        return new Pose(pointToWorld(own.positionM), directionToWorld(own.forward), directionToWorld(own.up));
    }

    /** Transforms a direction from world to local coordinates. */
    public Vec3 directionToLocal(Vec3 world) {
        return new Vec3(world.dot(starboard()), world.dot(up), -world.dot(forward));
    }
}
