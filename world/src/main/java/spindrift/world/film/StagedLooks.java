package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;
import spindrift.world.model.Asset;
import spindrift.world.model.Figure;
import spindrift.world.model.ModelId;

/**
 * A user's model, placed in an actor's frame.
 *
 * @param liftM a vertical offset, applied after scaling
 * @param turnDeg a clockwise rotation about the model's up axis
 * @param animation the index of the animation that plays
 */
public record StagedLooks(@JsonProperty("asset") Asset asset, @JsonProperty("scale") double scale, @JsonProperty("liftM") double liftM, @JsonProperty("turnDeg") double turnDeg, @JsonProperty("animation") Optional<Integer> animation) {
    /** Returns the model's instance at a pose, with the water at the pose's height. */
    public Figure figureAt(Pose pose, double sceneS, double footing, double opacity) {
        Pose turned = new Pose(pose.placed(Vec3.UP.times(liftM)), pose.turned(Vec3.ofBearing(turnDeg, 0)), pose.up());
        List<Double> controls =
                animation.map(number -> List.of((double) number, sceneS)).orElse(List.of());
        return new Figure(
                new ModelId(ModelId.Kind.ASSET, Optional.of(asset)),
                turned,
                scale,
                footing,
                controls,
                opacity,
                1,
                pose.positionM().y());
    }
}
