package spindrift.actors.model;

import java.util.List;

/** A model with no moving parts. Its vertices all use joint 0. */
public record RigidModel(List<Submesh> submeshes) implements Model {
    @Override
    public List<Joint> joints(List<Double> controls) {
        return List.of(Joint.IDENTITY);
    }
}
