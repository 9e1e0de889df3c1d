package spindrift.world.model;

import spindrift.engine.digest.HashTag;
import java.util.List;
import spindrift.engine.math.Pose;

/**
 * One model to draw at one instant.
 *
 * @param pose its world pose
 * @param footing the fraction, from 0 to 1, of the cooked land's height that is added to its own
 * @param controls the parameters of {@link Model#joints}
 * @param opacity below 1 for a translucent ghost
 * @param glow a factor on its materials' emission
 * @param waterM the height of the water that reflects it
 */
@HashTag("Figure")
public record Figure(
        ModelId model,
        Pose pose,
        double scale,
        double footing,
        List<Double> controls,
        double opacity,
        double glow,
        double waterM) {
    public Figure {
        controls = List.copyOf(controls);
    }

    /** Creates an instance reflected at its own height if it is a built-in boat, and otherwise at mean sea level. */
    public Figure(
            ModelId model,
            Pose pose,
            double scale,
            double footing,
            List<Double> controls,
            double opacity,
            double glow) {
        this(
                model,
                pose,
                scale,
                footing,
                controls,
                opacity,
                glow,
                switch (model.kind()) {
                    case STEAMER, ROWBOAT, CRATE -> pose.positionM().y();
                    default -> 0;
                });
    }

    public Figure besideWaterAt(double heightM) {
        return new Figure(model, pose, scale, footing, controls, opacity, glow, heightM);
    }
}
