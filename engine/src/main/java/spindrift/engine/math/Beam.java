package spindrift.engine.math;

/**
 * One of the fixed directions about the sun that shadows may be drawn for.
 *
 * @param share its weight in the blend that stands for the sun
 */
public record Beam(Vec3 direction, double share) {}
