package spindrift.world.model;

import java.util.List;

/** Something to draw, in its own frame: x to starboard, y up and z astern. One that floats has its waterline at y = 0. */
public interface Model {
    List<Piece> pieces();

    /** At least one. What the controls mean is the model's own affair. */
    List<Joint> joints(List<Double> controls);
}
