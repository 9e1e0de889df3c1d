package spindrift.terrain.island;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;

/**
 * An island placed in the world. Its local frame has the world's axes, and its origin at sea level at its centre.
 *
 * @param centreM the world position of that origin
 */
@HashTag("Island")
public record Island(IslandSpec spec, Vec2 centreM) {}
