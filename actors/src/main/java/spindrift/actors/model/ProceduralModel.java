package spindrift.actors.model;

import java.util.List;
import java.util.function.Function;

/** A model that code builds. {@code rig} gives the joints for an instance's controls. */
public record ProceduralModel(List<Submesh> submeshes, Function<List<Double>, List<Joint>> rig) implements Model {
    /** Returns a model with no moving parts, whose vertices all use joint 0. */
    public static Model rigid(List<Submesh> submeshes) {
        return new ProceduralModel(submeshes, controls -> List.of(Joint.IDENTITY));
    }

    @Override
    public List<Joint> joints(List<Double> controls) {
        return rig.apply(controls);
    }
}
