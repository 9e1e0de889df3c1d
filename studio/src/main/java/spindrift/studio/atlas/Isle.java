package spindrift.studio.atlas;

import spindrift.terrain.cook.Sketch;
import spindrift.world.lookout.NamedIsland;

/**
 * An island on the map.
 *
 * @param staged whether a script placed it
 */
public record Isle(NamedIsland island, boolean staged, Sketch sketch) {}
