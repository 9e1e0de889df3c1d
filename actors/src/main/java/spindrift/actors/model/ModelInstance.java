package spindrift.actors.model;

import java.util.List;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Pose;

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
        double waterM) {
    public ModelInstance {
        controls = List.copyOf(controls);
    }

    /** Creates an instance reflected at its own height if it is a built-in boat, and otherwise at mean sea level. */
    public ModelInstance(
            ModelId model,
            Pose pose,
            double scale,
            double groundWeight,
            List<Double> controls,
            double opacity,
            double emissiveScale) {
        this(
                model,
                pose,
                scale,
                groundWeight,
                controls,
                opacity,
                emissiveScale,
                switch (model.kind()) {
                    case STEAMER, ROWBOAT, CRATE -> pose.positionM().y();
                    default -> 0;
                });
    }

    public ModelInstance withWaterHeight(double heightM) {
        return new ModelInstance(model, pose, scale, groundWeight, controls, opacity, emissiveScale, heightM);
    }
}
