package spindrift.terrain.render;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.core.cache.BakeCache;
import spindrift.core.math.Box;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.View;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.island.Island;

/** Draws islands. It allocates nothing on the device until one is visible. */
public final class LandRenderer {
    /** The distance from an island's shelf at which haze hides it. */
    public static final double FURTHEST_M = 40_000;

    /** How far a lone foliage pixel is blended towards its neighbours. More samples need less. */
    private static final double LEAF_SMOOTHING = 0.6;

    private final GlScope scope;
    private final Variants composite;
    private final BakeCache bakes;
    private final IslandCooker cook;
    private @Nullable LandResources resources;

    public LandRenderer(GlScope scope, BakeCache bakes, IslandCooker cook) {
        this.scope = scope;
        this.bakes = bakes;
        this.cook = cook;
        composite = Variants.screen(scope, "engine/opaque_composite.frag");
    }

    /** Prepares the islands that may be in view, if any. The result is valid until the next call. */
    public Optional<PreparedLand> prepare(List<Island> islands, View view, Lighting lighting, FoliageWind wind) {
        List<Island> seen =
                islands.stream().filter(island -> isVisible(view, island)).toList();
        if (seen.isEmpty()) {
            return Optional.empty();
        }
        if (resources == null) {
            resources = new LandResources(scope, bakes, cook);
        }
        return Optional.of(new PreparedLand(resources, seen, view, lighting, wind));
    }

    /** Frees the loaded islands. Each is loaded again when it is next visible. */
    public void releaseIslands() {
        if (resources != null) {
            resources.islands.clear();
        }
    }

    /** Composites all opaque surfaces, with their haze, wherever they are nearer than the sea. */
    public void composite(View view, int samples, Lighting lighting, LandBuffers buffers, SceneBuffers scene) {
        LandBuffers.Targets targets = buffers.targets();
        scene.radiance().begin(Blend.REPLACE, Depth.WRITE);
        composite
                .get()
                .with(view)
                .with(lighting)
                .set("opaqueColour", targets.lit().texture())
                .set("opaqueRanges", targets.surfaces().texture(2))
                .set("opaqueDepths", targets.depth())
                .set("leafSmoothing", LEAF_SMOOTHING / samples)
                .drawScreen();
    }

    /** Returns whether an island or its reflection may be in view. */
    private static boolean isVisible(View view, Island island) {
        IslandView seen = new IslandView(view, island.centreM(), 0, 1);
        double reachM = island.spec().halfExtentM();
        Vec3 half = new Vec3(reachM, 0.8 * reachM, reachM);
        return PreparedLand.distanceM(island, view) < FURTHEST_M && seen.isVisible(new Box(half.times(-1), half));
    }
}
