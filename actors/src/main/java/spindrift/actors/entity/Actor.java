package spindrift.actors.entity;

import java.util.List;
import java.util.function.DoubleFunction;
import spindrift.actors.model.ModelNodes;
import spindrift.actors.sound.Earshot;
import spindrift.actors.sound.PointSound;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** One named object in a scene. Its methods may be called for any time, in any order and from any thread. */
public interface Actor {
    String name();

    /** Returns the world pose that cameras follow. A flock gives its centre. */
    Pose poseAt(double sceneS);

    DrawList drawListAt(double sceneS);

    /** Returns at least those of its sounds that are within an earshot, always in the same order. */
    default List<PointSound> soundsIn(Earshot earshot) {
        return List.of();
    }

    /** Returns this actor on the same path, but drawn with the sea and weather of another moment. */
    default Actor drawnIn(FrozenEnvironment drawn) {
        return this;
    }

    /** Returns the pose without its finest motion, where that is expensive to compute. */
    default Pose coarsePoseAt(double sceneS) {
        return poseAt(sceneS);
    }

    /**
     * Returns the poses at {@code nowS} and earlier, from which a trail was emitted. Every frame asks for nearly the same
     * times, so an actor may cache them, and may approximate the older ones.
     */
    default DoubleFunction<Pose> posesUpTo(double nowS) {
        return this::poseAt;
    }

    default ModelNodes nodes() {
        return ModelNodes.NONE;
    }

    /** Returns the height of the water in which it is reflected, with anything that rides it. */
    default double reflectingWaterM(double sceneS) {
        return 0;
    }

    /** Returns a factor on a flame or a lamp that it carries at a world position. It falls to 0 as a ship sinks. */
    default double dryShare(Vec3 atM, double sceneS) {
        return 1;
    }
}
