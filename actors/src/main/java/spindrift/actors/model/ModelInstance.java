package spindrift.actors.model;

import java.util.List;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Pose;
import spindrift.engine.draw.DrawItem;

/**
 * One model to draw at one instant.
 *
 * @param pose its world pose
 * @param groundWeight the fraction, from 0 to 1, of the cooked land's height that is added to its own
 * @param controls the parameters of {@link Model#joints}
 * @param opacity below 1 for a translucent ghost
 * @param emissiveScale a factor on its materials' emission
 * @param waterM the height of the water that reflects it
 */
@HashTag("Figure")
public record ModelInstance(
        ModelId model,
        Pose pose,
        double scale,
        double groundWeight,
        List<Double> controls,
        double opacity,
        double emissiveScale,
        double waterM)
        implements DrawItem {
    public ModelInstance {
        controls = List.copyOf(controls);
    }

    /** Creates an instance that is reflected at mean sea level. */
    public ModelInstance(
            ModelId model,
            Pose pose,
            double scale,
            double groundWeight,
            List<Double> controls,
            double opacity,
            double emissiveScale) {
        this(model, pose, scale, groundWeight, controls, opacity, emissiveScale, 0);
    }

    /** Returns an opaque instance of a model that has no controls. */
    public static ModelInstance of(ModelId model, Pose pose, double scale) {
        return new ModelInstance(model, pose, scale, 0, List.of(), 1, 1);
    }

    public ModelInstance withWaterHeight(double heightM) {
        return new ModelInstance(model, pose, scale, groundWeight, controls, opacity, emissiveScale, heightM);
    }
}
