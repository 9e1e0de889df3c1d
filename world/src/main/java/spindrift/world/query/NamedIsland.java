package spindrift.world.query;

import java.util.Locale;
import spindrift.core.math.Vec2;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

/** An island with the name that the world or a script gave it. */
public record NamedIsland(String name, Island island) {
    public Vec2 centreM() {
        return island.centreM();
    }

    public IslandSpec spec() {
        return island.spec();
    }

    /** Returns the biome's name as a script spells it. */
    public String biomeName() {
        return spec().biome().name().toLowerCase(Locale.ROOT);
    }

    /** Returns a description such as "tropical atoll" or "arid island". */
    public String kind() {
        return biomeName() + " " + (spec().recipe() == Recipe.PLAIN ? "island" : spec().shapeName());
    }

    /** Returns the distance from the island's centre to a place. */
    public double distanceM(Vec2 placeM) {
        return centreM().minus(placeM).length();
    }
}
