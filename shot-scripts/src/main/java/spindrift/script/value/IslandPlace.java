package spindrift.script.value;

import java.util.function.Supplier;
import spindrift.core.math.Vec2;
import spindrift.world.query.NamedIsland;

/** An island that a query found. Used as a position, it is the island's centre at sea level. */
public final class IslandPlace extends QueryPlace {
    private final NamedIsland island;

    public IslandPlace(NamedIsland island, Supplier<Vec2> originM) {
        super(island.centreM().atHeight(0), originM);
        this.island = island;
    }

    public NamedIsland island() {
        return island;
    }

    public String getName() {
        return island.name();
    }

    public String getRecipe() {
        return island.spec().shapeName();
    }

    public String getBiome() {
        return island.biomeName();
    }

    public double getRadius() {
        return island.spec().radiusM();
    }

    @Override
    public String toString() {
        return getName() + " (" + getBiome() + " " + getRecipe() + "), " + super.toString();
    }
}
