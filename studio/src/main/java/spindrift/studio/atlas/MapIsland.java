package spindrift.studio.atlas;

import spindrift.terrain.cook.IslandMap;
import spindrift.world.query.NamedIsland;

/** An island on the map. It is staged if a script placed it. */
public record MapIsland(NamedIsland island, boolean staged, IslandMap sketch) {}
