package spindrift.core.math;

/** A fixed direction that shadow maps are rendered for, and its weight in the blend that approximates the sun's. */
public record ShadowDirection(Vec3 direction, double weight) {}
