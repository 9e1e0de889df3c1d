package spindrift.actors.gltf;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.ModelNodes;
import spindrift.core.asset.Asset;
import spindrift.core.digest.Default;
import spindrift.core.limit.Limit;
import spindrift.core.math.Box;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/**
 * A user's model, placed in an actor's frame.
 *
 * @param liftM a vertical offset, applied after scaling
 * @param turnDeg a clockwise rotation about the model's up axis
 * @param animation the index of the animation that plays
 * @param startS the time of the scene at which the animation starts. With none, it has always been playing
 * @param loop whether the animation repeats. If not, it holds its last pose
 */
public record ModelPlacement(
        @JsonProperty("asset") Asset asset,
        @JsonProperty("scale") double scale,
        @JsonProperty("liftM") double liftM,
        @JsonProperty("turnDeg") double turnDeg,
        @JsonProperty("animation") Optional<Integer> animation,
        @JsonProperty("startS") @Default("NO_START") Optional<Double> startS,
        @JsonProperty("loop") @Default("DEFAULT_LOOP") boolean loop) {
    public static final Limit SCALE = new Limit("A model's scale", 0.0001, 10_000, "");
    public static final Limit LIFT = new Limit("A model's lift", -1000, 1000, " m");

    private static final Optional<Double> NO_START = Optional.empty();
    private static final boolean DEFAULT_LOOP = true;

    public ModelPlacement(Asset asset, double scale, double liftM, double turnDeg, Optional<Integer> animation) {
        this(asset, scale, liftM, turnDeg, animation, NO_START, DEFAULT_LOOP);
    }

    /** Returns this placement with its animation, if it has one, started earlier by a time. */
    public ModelPlacement startedEarlier(double byS) {
        return animation.isEmpty()
                ? this
                : new ModelPlacement(
                        asset, scale, liftM, turnDeg, animation, Optional.of(startS.orElse(0.0) - byS), loop);
    }

    /** Returns the model's instance at a pose, with the water at the pose's height. */
    public ModelInstance instanceAt(Pose pose, double sceneS, double groundWeight, double opacity) {
        Pose turned = originIn(pose);
        List<Double> controls = controlsAt(sceneS);
        double waterM = pose.positionM().y();
        return new ModelInstance(GltfModel.idOf(asset), turned, scale, groundWeight, controls, opacity, 1, waterM);
    }

    /** Returns the lights in the model's file. It asks for its actor's pose only if there are any. */
    public List<LocalLight> lightsAt(Supplier<Pose> pose, double sceneS) {
        return new GltfNodes(this).lightsAt(pose, sceneS);
    }

    public ModelNodes nodes() {
        return new GltfNodes(this);
    }

    /** Returns the model's scaled bounds at rest, around its origin. */
    public Box boundsM() {
        Box bounds = GltfModel.boundsOf(asset);
        return new Box(bounds.low().times(scale), bounds.high().times(scale));
    }

    /** Returns the pose of the model's origin, lifted and turned, for its actor's pose. */
    public Pose originIn(Pose pose) {
        return new Pose(
                pose.pointToWorld(Vec3.UP.times(liftM)), pose.directionToWorld(Vec3.ofBearing(turnDeg, 0)), pose.up());
    }

    /** Returns the controls of {@link GltfModel} at a time of the scene. */
    List<Double> controlsAt(double sceneS) {
        double timeS = animationTimeS(sceneS);
        return animation
                .map(number -> loop ? List.of((double) number, timeS) : List.of((double) number, timeS, 0.0))
                .orElse(List.of());
    }

    double animationTimeS(double sceneS) {
        return startS.map(start -> Math.max(sceneS - start, 0)).orElse(sceneS);
    }
}
