package spindrift.terrain.render;

import com.google.common.base.Suppliers;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.concurrent.ForkJoinTask;
import java.util.function.Supplier;
import spindrift.core.cache.BakeCache;
import spindrift.engine.gl.GlCache;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.PerView;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.ground.GroundTextures;
import spindrift.terrain.ground.LodHierarchy;
import spindrift.terrain.island.IslandSpec;

/** The textures, targets and loaded islands that {@link PreparedLand} draws with. */
public final class LandRenderer {
    /** The distance from an island's shelf at which haze hides it. */
    public static final double FURTHEST_M = 40_000;

    final Uniforms textures;
    /** Only a near island needs these. */
    private final Supplier<SeabedMaps> seabed;

    private final Supplier<StreamRenderer> streams;
    private final Supplier<PropRenderer> props;
    private final BakeCache bakes;
    private final IslandCooker cooker;
    final GlCache<IslandSpec, LoadedIsland> islands;
    /** Distant islands' low-detail meshes, which need no cooking. */
    final GlCache<IslandSpec, LandMesh> farLods;

    private final Map<IslandSpec, ForkJoinTask<LandGeometry>> prefetched = new HashMap<>();

    final PerView<LandBuffers> buffers = new PerView<>(LandBuffers::create);

    public LandRenderer(GlScope scope, BakeCache bakes, IslandCooker cooker) {
        byte[] stoneTexels = bakes.get(GroundTextures.STONE_NAME, GroundTextures::stone);
        Texture stone = Texture.pattern(scope, GroundTextures.STONE_SIDE, stoneTexels);
        int side = GroundTextures.SIDE;
        Texture sand = Texture.pattern(scope, side, bakes.get(GroundTextures.SAND_NAME, GroundTextures::sand));
        Texture noise = Texture.pattern(scope, side, bakes.get(GroundTextures.NOISE_NAME, GroundTextures::noise));
        textures = program -> program.set("stone", stone).set("sand", sand).set("groundNoise", noise);
        streams = Suppliers.memoize(() -> new StreamRenderer(scope))::get;
        seabed = Suppliers.memoize(() -> new SeabedMaps(scope))::get;
        props = Suppliers.memoize(() -> new PropRenderer(scope, PropRenderer.TILE_TEXELS))::get;
        this.bakes = bakes;
        this.cooker = cooker;
        islands = new GlCache<>(scope, 1);
        farLods = new GlCache<>(scope, 24);
    }

    SeabedMaps seabed() {
        return seabed.get();
    }

    StreamRenderer streams() {
        return streams.get();
    }

    PropRenderer props() {
        return props.get();
    }

    /** Frees the loaded islands. Each is loaded again when it is next visible. */
    public void releaseIslands() {
        islands.clear();
    }

    LoadedIsland island(IslandSpec spec) {
        return islands.get(spec, scope -> new LoadedIsland(scope, cooker.island(spec), this));
    }

    /** Starts making the far LODs that are not loaded, on other threads, while this one draws the sky. */
    void prefetchFarLods(List<IslandSpec> specs) {
        prefetched.keySet().retainAll(specs);
        specs.stream()
                .filter(spec -> !farLods.contains(spec))
                .forEach(spec -> prefetched.computeIfAbsent(
                        spec, missing -> ForkJoinPool.commonPool().submit(() -> farGeometry(missing))));
    }

    LandMesh farLod(IslandSpec spec) {
        return farLods.get(spec, scope -> {
            ForkJoinTask<LandGeometry> task = prefetched.remove(spec);
            return new LandMesh(scope, task == null ? farGeometry(spec) : task.join());
        });
    }

    private LandGeometry farGeometry(IslandSpec spec) {
        GroundMesh ground = IslandCooker.farLod(spec, bakes);
        double cellM = IslandCooker.farLodCellM(spec);
        return new LandGeometry(ground, cellM, LodHierarchy.of(ground.mesh(), cellM, 2));
    }
}
