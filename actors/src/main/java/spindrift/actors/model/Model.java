package spindrift.actors.model;

import java.util.List;

/** A skinned mesh in its own frame: x to starboard, y up and z astern. A floating one has its waterline at y = 0. */
public interface Model {
    List<Submesh> submeshes();

    /** Returns at least one joint, posed by controls whose meaning each model defines. */
    List<Joint> joints(List<Double> controls);

    /** Returns the weights of all its {@link MorphTargets}, for the same controls. */
    default float[] morphWeights(List<Double> controls) {
        return new float[0];
    }
}
