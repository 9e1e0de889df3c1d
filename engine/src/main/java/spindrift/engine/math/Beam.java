package spindrift.engine.math;

/**
 * One of the fixed directions near the sun that shadow maps are rendered for.
 *
 * @param share its weight in the blend that approximates the sun's direction
 */
public record Beam(Vec3 direction, double share) {}
