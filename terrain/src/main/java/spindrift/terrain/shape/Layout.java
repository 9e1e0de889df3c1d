package spindrift.terrain.shape;

import java.util.List;
import spindrift.engine.math.Vec2;
import spindrift.terrain.island.IslandSpec;

/** An island's macro shape, in its own frame. */
public interface Layout {
    static Layout of(IslandSpec spec) {
        return spec.heightmap()
                .<Layout>map(map -> new MappedLayout(map, spec.radiusM()))
                .orElseGet(() -> new ComposedLayout(spec));
    }

    /** About how far the coast is, and negative inland. */
    double seawardM(Vec2 pointM);

    /** 1 where the coast is rock, and 0 where it is a beach. */
    double cliff(Vec2 pointM);

    /** The height of the land as it was raised, given the two values above. It is below 0 at sea. */
    double raisedM(Vec2 pointM, double seawardM, double cliff);

    /** 1 in a lagoon, whose floor stays shallow. */
    double lagoon(Vec2 pointM);

    List<Tower> towers();

    List<Arch> arches();
}
