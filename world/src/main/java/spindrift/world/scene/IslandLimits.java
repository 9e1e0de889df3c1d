package spindrift.world.scene;

import spindrift.core.limit.Limit;

/** The allowed ranges for islands. */
public final class IslandLimits {
    public static final Limit ISLAND_RADIUS = new Limit("An island's radius", 60, 1200, " m");
    public static final Limit ISLAND_AGE = new Limit("An island's age", 0, 1, "");
    public static final Limit HEIGHTMAP_HEIGHT = new Limit("A heightmap's height", 1, 1200, " m");

    private IslandLimits() {}
}
