package spindrift.actors.gltf;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.actors.entity.ModelNodes;
import spindrift.actors.model.ModelInstance;
import spindrift.core.asset.Asset;
import spindrift.core.limit.Limit;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/**
 * A user's model, placed in an actor's frame.
 *
 * @param liftM a vertical offset, applied after scaling
 * @param turnDeg a clockwise rotation about the model's up axis
 * @param animation the index of the animation that plays
 */
public record ModelPlacement(
        @JsonProperty("asset") Asset asset,
        @JsonProperty("scale") double scale,
        @JsonProperty("liftM") double liftM,
        @JsonProperty("turnDeg") double turnDeg,
        @JsonProperty("animation") Optional<Integer> animation) {
    public static final Limit SCALE = new Limit("A model's scale", 0.0001, 10_000, "");
    public static final Limit LIFT = new Limit("A model's lift", -1000, 1000, " m");

    /** Returns the model's instance at a pose, with the water at the pose's height. */
    public ModelInstance instanceAt(Pose pose, double sceneS, double groundWeight, double opacity) {
        Pose turned = originIn(pose);
        List<Double> controls =
                animation.map(number -> List.of((double) number, sceneS)).orElse(List.of());
        double waterM = pose.positionM().y();
        return new ModelInstance(GltfModel.idOf(asset), turned, scale, groundWeight, controls, opacity, 1, waterM);
    }

    public ModelNodes nodes() {
        return new GltfNodes(this);
    }

    /** Returns the pose of the model's origin, lifted and turned, for its actor's pose. */
    Pose originIn(Pose pose) {
        return new Pose(
                pose.pointToWorld(Vec3.UP.times(liftM)), pose.directionToWorld(Vec3.ofBearing(turnDeg, 0)), pose.up());
    }
}
