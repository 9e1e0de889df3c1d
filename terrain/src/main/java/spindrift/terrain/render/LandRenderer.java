package spindrift.terrain.render;

import java.util.List;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spindrift.core.cache.BakeCache;
import spindrift.engine.gl.GlScope;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.Island;

/** Draws islands. It allocates nothing on the device until one is visible. */
public final class LandRenderer {
    /** The distance from an island's shelf at which haze hides it. */
    public static final double FURTHEST_M = 40_000;

    private final Supplier<LandResources> factory;
    private @Nullable LandResources resources;

    public LandRenderer(GlScope scope, BakeCache bakes, IslandCooker cooker) {
        factory = () -> new LandResources(scope, bakes, cooker);
    }

    /** Prepares the islands of an instant. The result is valid until the next call. */
    public PreparedLand prepare(List<Island> islands, FoliageWind wind) {
        return new PreparedLand(this, islands, wind);
    }

    /** Frees the loaded islands. Each is loaded again when it is next visible. */
    public void releaseIslands() {
        if (resources != null) {
            resources.islands.clear();
        }
    }

    LandResources resources() {
        if (resources == null) {
            resources = factory.get();
        }
        return resources;
    }
}
