package spindrift.core.math;

/**
 * One of the fixed directions near the sun that shadow maps are rendered for.
 *
 * @param weight its weight in the blend that approximates the sun's direction
 */
public record ShadowDirection(Vec3 direction, double weight) {}
