package spindrift.actors.model;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;

/** One smoke particle, at a world position. {@code variety} is a fixed random number from 0 to 1. */
@HashTag("Puff")
public record SmokePuff(Vec3 atM, double radiusM, double opacity, double variety) implements DrawItem {}
