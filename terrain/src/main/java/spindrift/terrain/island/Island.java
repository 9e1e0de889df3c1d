package spindrift.terrain.island;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Vec2;

/**
 * An island in the world. Its own frame has the world's axes, and its origin at sea level below its middle.
 *
 * @param centreM the world position of that origin
 */
@HashTag("Island")
public record Island(IslandSpec spec, Vec2 centreM) {}
