package spindrift.terrain.cook;

import java.nio.file.Path;
import java.util.List;
import java.util.function.DoubleConsumer;
import spindrift.core.build.HashedCode;
import spindrift.core.cache.BakeCache;
import spindrift.core.cache.BakeKey;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.digest.Digest;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.TriangleMesh;
import spindrift.core.task.TaskListener;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.ground.LodHierarchy;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.shape.IslandSdf;
import spindrift.terrain.shape.Landform;
import spindrift.terrain.water.ErodedTerrain;
import spindrift.terrain.water.Eroder;
import spindrift.terrain.water.JavaEroder;

/** Cooks islands into a disk cache that any number of processes may share. The result does not depend on quality. */
// The OpenGL wrappers only hand work to a shader, and would bring in every shader of the module.
@HashedCode(except = "spindrift.engine.gl")
public record IslandCooker(BakeCache cache, Eroder eroder, TaskListener listener) {
    private static final String NAME = BakeKey.of(IslandCooker.class, "island");

    private static final String FAR_LOD_PREFIX = "far-";
    private static final String FAR_LOD_NAME = BakeKey.of(IslandCooker.class, FAR_LOD_PREFIX + "island");
    private static final int MAX_FAR_LODS = 128;

    private static final int MAX_EROSION_SIDE = 512;
    private static final double FINEST_CELL_M = 1.6;

    /** The most cells from a mesh's centre to its edge. A larger island gets larger cells. */
    private static final double MAX_RADIUS_CELLS = 420;

    private static final int FAR_LOD_SAMPLES = 128;

    /** Creates a cooker that erodes on the CPU and reports no progress. */
    public IslandCooker(BakeCache cache) {
        this(cache, new JavaEroder(), TaskListener.NONE);
    }

    /** Returns the island cache within the user's cache folder. */
    public static BakeCache cacheIn(Path cacheFolder) {
        return new BakeCache(cacheFolder.resolve("islands"));
    }

    /** Returns the cell size of an island's finest mesh. */
    public static double cellM(IslandSpec spec) {
        return Math.max(FINEST_CELL_M, spec.halfExtentM() / MAX_RADIUS_CELLS);
    }

    /** Returns the cell size of an island's far LOD. */
    public static double farLodCellM(IslandSpec spec) {
        return 2 * spec.halfExtentM() / (FAR_LOD_SAMPLES - 1);
    }

    /** Loads an island from the cache, or cooks and stores it. The bits are the same either way. */
    public CookedIsland island(IslandSpec spec) {
        byte[] stored = cache.getOnce(nameOf(spec), () -> {
            DoubleConsumer progress = listener.begin("Cooking " + spec.shapeName() + " island " + spec.seed());
            byte[] bytes = cook(spec.uncleared(), eroder, progress).toBytes();
            progress.accept(1);
            return bytes;
        });
        return IslandClearer.cleared(CookedIsland.fromBytes(spec.uncleared(), stored), spec);
    }

    /** Returns whether the cache has an undamaged, up-to-date copy of an island. */
    public boolean has(IslandSpec spec) {
        return cache.contains(nameOf(spec));
    }

    private static String nameOf(IslandSpec spec) {
        return NAME + "-" + Digest.of(spec.uncleared()).substring(0, 32);
    }

    /** Cooks an island on the CPU, with no cache. */
    public static CookedIsland cook(IslandSpec spec) {
        return IslandClearer.cleared(cook(spec.uncleared(), new JavaEroder(), fraction -> {}), spec);
    }

    /** An island's volume, before it is meshed. */
    record IslandVolume(Landform form, ErodedTerrain eroded, IslandSdf field, SparseVoxels voxels) {
        static IslandVolume of(IslandSpec spec, Eroder eroder, DoubleConsumer progress) {
            Landform raised = Landform.of(spec, MAX_EROSION_SIDE);
            ErodedTerrain eroded =
                    ErodedTerrain.of(spec, raised.raisedM(), raised.layout().towers(), eroder);
            progress.accept(0.3);
            Landform form = raised.withShelf(eroded.withStreamMouths(raised.shelfM()));
            IslandSdf field = new IslandSdf(form, eroded.heightM(), eroded.bankM()::at, true);
            return new IslandVolume(form, eroded, field, new SparseVoxels(field, spec.halfExtentM(), cellM(spec)));
        }
    }

    private static Grid pointsOf(IslandSpec spec) {
        return Grid.sample(spec.halfExtentM(), (int) Math.ceil(2 * spec.halfExtentM() / Ground.CELL_M) + 1, point -> 0);
    }

    /** Computes the cooked island's {@link Ground#heightM} before any levelling, in half of a cook's time and with no cache. */
    public static Grid heightfield(IslandSpec spec) {
        IslandVolume volume = IslandVolume.of(spec, new JavaEroder(), fraction -> {});
        return pointsOf(spec).resampled(volume.voxels().surface(true)::at);
    }

    /** Cooks an island, and reports the fraction of the work that is done. */
    private static CookedIsland cook(IslandSpec spec, Eroder eroder, DoubleConsumer progress) {
        IslandVolume volume = IslandVolume.of(spec, eroder, progress);
        Landform form = volume.form();
        ErodedTerrain eroded = volume.eroded();
        IslandSdf field = volume.field();
        SparseVoxels voxels = volume.voxels();
        progress.accept(0.5);
        Grid points = pointsOf(spec);
        Grid heightM = points.resampled(voxels.surface(true)::at);
        TriangleMesh body = WatertightMesh.of(MeshSmoothing.of(SparseSurfaceNets.mesh(voxels), voxels.cellM, field));
        GroundMesh surface = new SurfaceBaker(form, field, body, voxels.cellM, heightM, eroded.bankM()).bake();
        progress.accept(0.8);
        Grid bedM = points.resampled(voxels.surface(false)::at);
        Grid seawardM = points.resampled(form.seawardM()::at);
        Grid cliff = points.resampled(form.cliff()::at);
        Ground ground = new Ground(spec, surface, heightM, bedM, seawardM, cliff, points.resampled(eroded.bankM()::at));
        LodHierarchy levels = LodHierarchy.of(body, voxels.cellM, CookedIsland.LEVELS);
        return new CookedIsland(ground, levels, Coastline.of(bedM), eroded.waters(), ScatterInstances.scatter(ground));
    }

    /** Loads an island's far LOD from a cache, or builds and stores it. Each is about two megabytes. */
    public static GroundMesh farLod(IslandSpec spec, BakeCache bakes) {
        String name = FAR_LOD_NAME + "-" + Digest.of(spec.uncleared()).substring(0, 32);
        List<int[]> arrays = IntArrayCodec.unpack(bakes.get(name, () -> {
            bakes.keepNewest(FAR_LOD_PREFIX, MAX_FAR_LODS);
            GroundMesh ground = farLod(spec);
            TriangleMesh mesh = ground.mesh();
            return IntArrayCodec.pack(
                    List.of(IntArrayCodec.bitsOf(mesh.positions()), mesh.indices(), ground.normals(), ground.covers()));
        }));
        GroundMesh stored = new GroundMesh(
                new TriangleMesh(IntArrayCodec.floatsOf(arrays.get(0)), arrays.get(1)), arrays.get(2), arrays.get(3));
        return IslandClearer.clearedFarLod(stored, spec);
    }

    /** Builds an island's far LOD: a coarse mesh with no erosion, fractures or clearings. */
    public static GroundMesh farLod(IslandSpec spec) {
        Landform form = Landform.of(spec, FAR_LOD_SAMPLES);
        IslandSdf field = new IslandSdf(form, form.raisedM(), false);
        SparseVoxels voxels = new SparseVoxels(field, spec.halfExtentM(), farLodCellM(spec));
        Grid dry = form.cliff().resampled(point -> spec.halfExtentM());
        TriangleMesh mesh = WatertightMesh.of(SparseSurfaceNets.mesh(voxels));
        return new SurfaceBaker(form, field, mesh, voxels.cellM, voxels.surface(true), dry).bake();
    }
}
