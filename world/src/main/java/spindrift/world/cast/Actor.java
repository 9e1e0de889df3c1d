package spindrift.world.cast;

import spindrift.engine.math.Pose;

/** One named thing in a scene. It answers for any time, in any order and from any thread. */
public interface Actor {
    String name();

    /** In the world's coordinates. A flock gives its middle. Cameras follow this. */
    Pose poseAt(double sceneS);

    Cast castAt(double sceneS);

    /** The same without its finest motion, if that is dear to find. */
    default Pose roughPoseAt(double sceneS) {
        return poseAt(sceneS);
    }
}
