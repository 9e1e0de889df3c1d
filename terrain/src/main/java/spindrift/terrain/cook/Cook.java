package spindrift.terrain.cook;

import spindrift.engine.error.TaskListener;
import java.nio.file.Path;
import java.util.function.DoubleConsumer;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.cache.BakeKey;
import spindrift.engine.digest.Digest;
import spindrift.engine.mesh.Grid;
import spindrift.engine.mesh.Triangles;
import spindrift.terrain.flora.Props;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.Levels;
import spindrift.terrain.ground.Skin;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.shape.LandField;
import spindrift.terrain.shape.Landform;
import spindrift.terrain.water.Eroder;
import spindrift.terrain.water.JavaEroder;
import spindrift.terrain.water.Relief;

/** Cooks islands into a disk cache that any number of processes may share. The result does not depend on quality. */
public final class Cook {
    private static final String NAME = BakeKey.of(Cook.class, "island");

    private static final int LARGEST_EROSION = 512;
    private static final double FINEST_CELL_M = 1.6;

    /** The most cells from a mesh's centre to its edge. A larger island gets larger cells. */
    private static final double MOST_CELLS = 420;

    private static final int STAMP_SAMPLES = 128;

    private final BakeCache cache;
    private final Eroder eroder;
    private final TaskListener watcher;

    /** Creates a cooker that erodes on the CPU and reports no progress. */
    public Cook(BakeCache cache) {
        this(cache, new JavaEroder(), TaskListener.NONE);
    }

    public Cook(BakeCache cache, Eroder eroder, TaskListener watcher) {
        this.cache = cache;
        this.eroder = eroder;
        this.watcher = watcher;
    }

    /** Returns the island cache within the user's cache folder. */
    public static BakeCache cacheIn(Path cacheFolder) {
        return new BakeCache(cacheFolder.resolve("islands"));
    }

    /** Returns the cell size of an island's finest mesh. */
    public static double cellM(IslandSpec spec) {
        return Math.max(FINEST_CELL_M, spec.reachM() / MOST_CELLS);
    }

    /** Returns the cell size of an island's far LOD. */
    public static double stampCellM(IslandSpec spec) {
        return 2 * spec.reachM() / (STAMP_SAMPLES - 1);
    }

    /** Loads an island from the cache, or cooks and stores it. The bits are the same either way. */
    public CookedIsland island(IslandSpec spec) {
        return CookedIsland.fromBytes(spec, cache.getOnce(nameOf(spec), () -> {
            DoubleConsumer done = watcher.begin("Cooking " + spec.shapeName() + " island " + spec.seed());
            byte[] bytes = cook(spec, eroder, done).toBytes();
            done.accept(1);
            return bytes;
        }));
    }

    /** Returns whether the cache has an undamaged, up-to-date copy of an island. */
    public boolean has(IslandSpec spec) {
        return cache.holds(nameOf(spec));
    }

    private static String nameOf(IslandSpec spec) {
        return NAME + "-" + Digest.of(spec).substring(0, 32);
    }

    static CookedIsland cook(IslandSpec spec) {
        return cook(spec, new JavaEroder(), share -> {});
    }

    /** An island's volume, before it is meshed. */
    record Mass(Landform form, Relief relief, LandField field, Voxels voxels) {
        static Mass of(IslandSpec spec, Eroder eroder, DoubleConsumer done) {
            Landform raised = Landform.of(spec, LARGEST_EROSION);
            Relief relief = Relief.of(spec, raised.raisedM(), raised.layout().towers(), eroder);
            done.accept(0.3);
            Landform form = new Landform(
                    spec,
                    raised.layout(),
                    raised.seawardM(),
                    raised.cliff(),
                    raised.raisedM(),
                    relief.opened(raised.shelfM()));
            LandField field = new LandField(form, relief.heightM(), relief.bankM()::at, true);
            return new Mass(form, relief, field, new Voxels(field, spec.reachM(), cellM(spec)));
        }
    }

    private static Grid pointsOf(IslandSpec spec) {
        return Grid.sample(spec.reachM(), (int) Math.ceil(2 * spec.reachM() / Ground.CELL_M) + 1, point -> 0);
    }

    /** Computes the cooked island's {@link Ground#heightM}, in half of a cook's time and with no cache. */
    public static Grid heightfield(IslandSpec spec) {
        return pointsOf(spec)
                .resampled(Mass.of(spec, new JavaEroder(), share -> {}).voxels().surface(true)::at);
    }

    /** Cooks an island, and reports the fraction of the work that is done. */
    private static CookedIsland cook(IslandSpec spec, Eroder eroder, DoubleConsumer done) {
        Mass mass = Mass.of(spec, eroder, done);
        Landform form = mass.form();
        Relief relief = mass.relief();
        LandField field = mass.field();
        Voxels voxels = mass.voxels();
        done.accept(0.5);
        Grid points = pointsOf(spec);
        Grid heightM = points.resampled(voxels.surface(true)::at);
        Triangles body = Body.of(Smoothing.of(ColumnNets.mesh(voxels), voxels.cellM, field));
        Skin skin = new Dresser(form, field, body, voxels.cellM, heightM, relief.bankM()).skin();
        done.accept(0.8);
        Ground ground = new Ground(
                spec,
                skin,
                heightM,
                points.resampled(voxels.surface(false)::at),
                points.resampled(form.seawardM()::at),
                points.resampled(form.cliff()::at),
                points.resampled(relief.bankM()::at));
        return new CookedIsland(
                ground,
                Levels.of(body, voxels.cellM, CookedIsland.LEVELS),
                Coastline.of(ground.bedM()),
                relief.waters(),
                Props.scatter(ground));
    }

    /** Builds an island's far LOD: a coarse mesh with no erosion or fractures. It is quick, and is not cached. */
    public static Skin stamp(IslandSpec spec) {
        Landform form = Landform.of(spec, STAMP_SAMPLES);
        LandField field = new LandField(form, form.raisedM(), false);
        Voxels voxels = new Voxels(field, spec.reachM(), stampCellM(spec));
        Grid dry = form.cliff().resampled(point -> spec.reachM());
        return new Dresser(form, field, Body.of(ColumnNets.mesh(voxels)), voxels.cellM, voxels.surface(true), dry)
                .skin();
    }
}
