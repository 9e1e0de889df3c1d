package spindrift.actors.parts;

import spindrift.core.math.Vec3;

/** Chooses the joint of each vertex that a builder adds. A fractional joint blends the two nearest. */
public interface JointRule {
    /** Returns the joint of a point of the model's frame. {@code mirrored} is true in the port copy of a shape. */
    double jointAt(Vec3 pointM, boolean mirrored);
}
