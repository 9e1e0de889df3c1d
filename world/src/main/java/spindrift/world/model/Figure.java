package spindrift.world.model;

import spindrift.engine.digest.HashTag;
import java.util.List;
import spindrift.engine.math.Pose;

/**
 * A model at one instant.
 *
 * @param pose in the world's coordinates
 * @param footing from 0 to 1: this share of the cooked land's height beneath it is added to its own
 * @param controls for {@link Model#joints}
 * @param opacity below 1 it is a ghost
 * @param glow multiplies what its materials emit
 * @param waterM the height of the water beside it, which reflects it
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

    /** A built-in boat rides the waves, so its water is at its own height. All else has the mean sea. */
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
