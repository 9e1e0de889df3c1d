package spindrift.world.model;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Vec3;

/** A ball of smoke, at a world position. {@code variety} is a number from 0 to 1 that stays with it. */
@HashTag("Puff")
public record Puff(Vec3 atM, double radiusM, double opacity, double variety) {}
