package spindrift.terrain.render;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Variants;
import spindrift.engine.math.Box;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.View;
import spindrift.terrain.cook.Cook;
import spindrift.terrain.island.Island;

/** Draws islands. It allocates nothing on the device until one is visible. */
public final class LandRenderer {
    /** The distance from an island's shelf at which haze hides it. */
    public static final double FURTHEST_M = 40_000;

    /** How far a lone foliage pixel is blended towards its neighbours. More samples need less. */
    private static final double LEAF_SMOOTHING = 0.6;

    private final GlScope scope;
    private final Variants lay;
    private final BakeCache bakes;
    private final Cook cook;
    private @Nullable LandParts parts;

    public LandRenderer(GlScope scope, BakeCache bakes, Cook cook) {
        this.scope = scope;
        this.bakes = bakes;
        this.cook = cook;
        lay = Variants.screen(scope, "terrain/lay.frag");
    }

    /** Prepares the islands that may be in view, if any. The result is valid until the next call. */
    public Optional<LandInstant> prepare(List<Island> islands, View view, Lighting lighting, Breeze breeze) {
        List<Island> seen =
                islands.stream().filter(island -> maySee(view, island)).toList();
        if (seen.isEmpty()) {
            return Optional.empty();
        }
        if (parts == null) {
            parts = new LandParts(scope, bakes, cook);
        }
        return Optional.of(new LandInstant(parts, seen, view, lighting, breeze));
    }

    /** Frees the loaded islands. Each is loaded again when it is next visible. */
    public void releaseIslands() {
        if (parts != null) {
            parts.islands.clear();
        }
    }

    /** Composites all opaque surfaces, with their haze, wherever they are nearer than the sea. */
    public void lay(View view, int samples, Lighting lighting, LandBuffers buffers, SceneBuffers scene) {
        LandBuffers.Targets targets = buffers.targets();
        scene.radiance().begin(Blend.REPLACE, Depth.WRITE);
        lay.get()
                .with(view)
                .with(lighting)
                .set("solids", targets.lit().texture())
                .set("solidRanges", targets.surfaces().texture(2))
                .set("solidDepths", targets.depth())
                .set("leafSmoothing", LEAF_SMOOTHING / samples)
                .drawScreen();
    }

    /** Returns whether an island or its reflection may be in view. */
    private static boolean maySee(View view, Island island) {
        IslandView seen = new IslandView(view, island.centreM(), 0, 1);
        double reachM = island.spec().reachM();
        Vec3 half = new Vec3(reachM, 0.8 * reachM, reachM);
        return LandInstant.distanceM(island, view) < FURTHEST_M && seen.sees(new Box(half.times(-1), half));
    }
}
