package spindrift.world.cast;

import spindrift.engine.math.Pose;

/** One named thing in a scene. It answers for any time, in any order and from any thread. */
public interface Actor {
    String name();

    /** In the world's coordinates. A flock gives its middle. Cameras follow this. */
    Pose poseAt(double sceneS);

    Cast castAt(double sceneS);

    /** Returns this actor on the same path, but drawn on the sea and in the weather of another moment. */
    default Actor drawnIn(HeldSetting drawn) {
        return this;
    }

    /** Its pose without its finest motion, if that is dear to find. */
    default Pose roughPoseAt(double sceneS) {
        return poseAt(sceneS);
    }
}
