package spindrift.world.film;

import spindrift.engine.math.Vec2;
import spindrift.terrain.island.IslandSpec;

/**
 * An island that a script places.
 *
 * @param atM its middle, from the scene's origin
 */
public record StagedIsland(String name, IslandSpec spec, Vec2 atM) {}
