package spindrift.terrain.shape;

import java.util.List;
import spindrift.core.math.Vec2;
import spindrift.terrain.island.IslandSpec;

/** An island's large-scale shape, in its local frame. */
public interface IslandLayout {
    static IslandLayout of(IslandSpec spec) {
        return spec.heightmap()
                .<IslandLayout>map(map -> new HeightmapLayout(map, spec.radiusM()))
                .orElseGet(() -> new RecipeLayout(spec));
    }

    /** Returns the approximate distance to the coast, negative inland. */
    double seawardM(Vec2 pointM);

    /** Returns 1 where the coast is rock, and 0 where it is a beach. */
    double cliff(Vec2 pointM);

    /** Returns the land's height before erosion, given the two values above. It is negative at sea. */
    double raisedM(Vec2 pointM, double seawardM, double cliff);

    /** Returns 1 in a lagoon, whose floor stays shallow. */
    default double lagoon(Vec2 pointM) {
        return 0;
    }

    default List<RockTower> towers() {
        return List.of();
    }

    default List<SeaArch> arches() {
        return List.of();
    }
}
