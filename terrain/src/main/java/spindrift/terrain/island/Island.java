package spindrift.terrain.island;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;

/** An island in the world. Its local frame has the world's axes, and its origin at sea level at {@code centreM}. */
@HashTag("Island")
public record Island(IslandSpec spec, Vec2 centreM) {}
