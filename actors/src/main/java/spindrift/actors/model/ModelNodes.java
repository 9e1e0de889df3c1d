package spindrift.actors.model;

import com.google.common.collect.Maps;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** The named nodes of an actor's model, on which other entities can be mounted. */
public interface ModelNodes {
    ModelNodes NONE = new FixedNodes(Map.of());

    /** Nodes that never move, each with its position in the actor's frame. */
    record FixedNodes(Map<String, Vec3> positionsM) implements ModelNodes {
        @Override
        public List<String> names() {
            return positionsM.keySet().stream().sorted().toList();
        }

        @Override
        public Pose poseOf(String name, double sceneS) {
            return Pose.of(Objects.requireNonNull(positionsM.get(name), name), 0, 0, 0);
        }

        public FixedNodes scaled(double scale) {
            return new FixedNodes(Maps.transformValues(positionsM, atM -> atM.times(scale)));
        }
    }

    List<String> names();

    /**
     * Returns the pose, in the actor's frame, of a node that {@link #names} lists. With the model at rest, a node has
     * the actor's axes, whatever axes its author gave it. They turn as its animation turns it.
     */
    Pose poseOf(String name, double sceneS);
}
