package spindrift.world.model;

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
 */
public record Figure(ModelId model, Pose pose, double scale, double footing, List<Double> controls, double opacity, double glow) {
    public Figure {
        controls = List.copyOf(controls);
    }
}
