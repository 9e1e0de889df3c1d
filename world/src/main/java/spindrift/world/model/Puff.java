package spindrift.world.model;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Vec3;

/** One smoke particle, at a world position. {@code variety} is a fixed random number from 0 to 1. */
@HashTag("Puff")
public record Puff(Vec3 atM, double radiusM, double opacity, double variety) {}
