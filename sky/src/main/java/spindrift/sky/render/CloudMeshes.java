package spindrift.sky.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.function.Predicate;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.math.Box;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec3;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudPool;
import spindrift.sky.cloud.CloudShape;
import spindrift.sky.cloud.LightNode;
import spindrift.sky.cloud.ShapeId;

/** The cloud shapes on the device, with their baked sunlight. Each is loaded on first use. */
final class CloudMeshes {
    private static final int POSITION = 0;
    private static final int SKIN = 1;
    private static final int SURROUNDINGS = 2;
    private static final int FIRST_SUNLIGHT = 3;

    private record Level(Mesh mesh, List<GpuBuffer> sunlight) {}

    /** One loaded shape. {@code lit} holds the light node that is baked into each slot. */
    private record Loaded(List<Level> levels, Box bounds, Map<Integer, LightNode> lit) {}

    private final GlScope scope;
    private final CloudPool pool;
    private final Map<ShapeId, Loaded> shapes = new HashMap<>();

    CloudMeshes(GlScope scope, CloudPool pool) {
        this.scope = scope;
        this.pool = pool;
    }

    /** Loads the shapes and light that some clouds need, and returns each light slot's weight. */
    Vec3 prepare(List<Cloud> clouds, List<LightNode.Share> light) {
        List<ShapeId> needed = clouds.stream().map(Cloud::shape).distinct().toList();
        bake(needed, id -> !shapes.containsKey(id), pool::shape, (id, shape) -> shapes.put(id, load(shape)));
        double[] weights = new double[LightNode.SLOTS];
        for (LightNode.Share share : light) {
            LightNode node = share.node();
            weights[node.slot()] = share.weight();
            bake(
                    needed,
                    id -> id.kind().sunlit() && !node.equals(loaded(id).lit.get(node.slot())),
                    id -> pool.sunlight(id, node),
                    (id, levels) -> light(loaded(id), node, levels));
        }
        return new Vec3(weights[0], weights[1], weights[2]);
    }

    private static void light(Loaded shape, LightNode node, List<int[]> levels) {
        for (int level = 0; level < levels.size(); level++) {
            shape.levels.get(level).sunlight.get(node.slot()).replace(levels.get(level));
        }
        shape.lit.put(node.slot(), node);
    }

    /** Bakes what is missing in parallel, and uploads it on this thread, which has the context. */
    private static <T> void bake(
            List<ShapeId> ids, Predicate<ShapeId> lacking, Function<ShapeId, T> bake, BiConsumer<ShapeId, T> use) {
        List<ShapeId> wanted = ids.stream().filter(lacking).toList();
        List<T> baked = wanted.parallelStream().map(bake).toList();
        for (int i = 0; i < baked.size(); i++) {
            use.accept(wanted.get(i), baked.get(i));
        }
    }

    private Loaded load(CloudShape shape) {
        List<Level> levels = new ArrayList<>();
        for (CloudShape.Level level : shape.levels()) {
            Mesh mesh = new Mesh(scope, level.mesh().indices())
                    .floats(POSITION, 3, GpuBuffer.of(scope, level.mesh().positions()))
                    .bytes(SKIN, GpuBuffer.of(scope, level.skin()))
                    .bytes(SURROUNDINGS, GpuBuffer.of(scope, level.surroundings()));
            List<GpuBuffer> sunlight = new ArrayList<>();
            for (int slot = 0; slot < LightNode.SLOTS; slot++) {
                sunlight.add(GpuBuffer.of(scope, new int[level.mesh().vertexCount()]));
                mesh.bytes(FIRST_SUNLIGHT + slot, sunlight.get(slot));
            }
            levels.add(new Level(mesh, sunlight));
        }
        return new Loaded(levels, shape.levels().get(0).mesh().bounds(), new HashMap<>());
    }

    private Loaded loaded(ShapeId id) {
        return Objects.requireNonNull(shapes.get(id));
    }

    /** Returns a cloud's placement relative to an eye, over the curved sea. */
    PlacedCloud place(Cloud cloud, Vec3 eyeM) {
        return PlacedCloud.of(cloud, loaded(cloud.shape()).bounds, eyeM);
    }

    /** Draws a cloud at the level of detail for a cell size. Levels cross-fade, so that detail never pops. */
    void draw(Program program, PlacedCloud placed, double cellM) {
        Cloud cloud = placed.cloud();
        List<Level> levels = loaded(cloud.shape()).levels;
        double finestM = cloud.shape().kind().cellM() * cloud.scale();
        double level = Scalars.clamp(StrictMath.log(cellM / finestM) / StrictMath.log(2) + 0.4, 0, levels.size() - 1);
        double coarserShare = Scalars.smoothstep(0.75, 1, Scalars.fract(level));
        program.with(placed).set("share", 1 - coarserShare).draw(levels.get((int) level).mesh);
        if (coarserShare > 0) {
            program.set("share", coarserShare).draw(levels.get((int) level + 1).mesh);
        }
    }
}
