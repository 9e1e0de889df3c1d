package spindrift.sky.render;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.BiConsumer;
import java.util.function.Function;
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
import spindrift.sky.cloud.ShapeId;

/** The pool's shapes on the device, lit for one sky time. */
final class CloudMeshes {
    private static final int POSITION = 0;
    private static final int SKIN = 1;
    private static final int SURROUNDINGS = 2;
    /** Even steps of the sun feed this input and odd ones the next, so moving on a step replaces only one. */
    private static final int FIRST_SUNLIGHT = 3;

    private record Level(Mesh mesh, List<GpuBuffer> sunlight) {}

    private record Loaded(List<Level> levels, Box bounds) {}

    private final GlScope scope;
    private final CloudPool pool;
    private final Map<ShapeId, Loaded> shapes = new HashMap<>();
    private final long[] heldSteps = {Long.MIN_VALUE, Long.MIN_VALUE};

    CloudMeshes(GlScope scope, CloudPool pool) {
        this.scope = scope;
        this.pool = pool;
    }

    /** Loads what a sky time needs, and gives the share of its light that the odd step has. */
    double prepare(double skyS) {
        if (shapes.isEmpty()) {
            forEveryShape(pool::shape, (id, shape) -> shapes.put(id, load(shape)));
        }
        double steps = skyS / CloudPool.SUN_STEP_S;
        long before = (long) Math.floor(steps);
        light(before);
        light(before + 1);
        return before % 2 == 0 ? steps - before : 1 - (steps - before);
    }

    private void light(long step) {
        int slot = Math.floorMod(step, 2);
        if (heldSteps[slot] != step) {
            forEveryShape(id -> pool.sunlight(id, step), (id, light) -> {
                for (int level = 0; level < light.size(); level++) {
                    loaded(id).levels.get(level).sunlight.get(slot).replace(light.get(level));
                }
            });
            heldSteps[slot] = step;
        }
    }

    /** Bakes on every core, and hands over on this thread, which has the context. */
    private static <T> void forEveryShape(Function<ShapeId, T> bake, BiConsumer<ShapeId, T> use) {
        List<T> baked = ShapeId.ALL.parallelStream().map(bake).toList();
        for (int i = 0; i < baked.size(); i++) {
            use.accept(ShapeId.ALL.get(i), baked.get(i));
        }
    }

    private Loaded load(CloudShape shape) {
        List<Level> levels = new ArrayList<>();
        for (CloudShape.Level level : shape.levels()) {
            List<GpuBuffer> sunlight = List.of(GpuBuffer.ofBytes(scope, 0), GpuBuffer.ofBytes(scope, 0));
            Mesh mesh = new Mesh(scope, level.mesh().indices())
                    .floats(POSITION, 3, GpuBuffer.of(scope, level.mesh().positions()))
                    .bytes(SKIN, GpuBuffer.of(scope, level.skin()))
                    .bytes(SURROUNDINGS, GpuBuffer.of(scope, level.surroundings()))
                    .bytes(FIRST_SUNLIGHT, sunlight.get(0))
                    .bytes(FIRST_SUNLIGHT + 1, sunlight.get(1));
            levels.add(new Level(mesh, sunlight));
        }
        return new Loaded(levels, shape.levels().get(0).mesh().bounds());
    }

    private Loaded loaded(ShapeId id) {
        return Objects.requireNonNull(shapes.get(id));
    }

    /** A cloud's place about an eye, on the curved sea. */
    PlacedCloud place(Cloud cloud, Vec3 eyeM) {
        return PlacedCloud.of(cloud, loaded(cloud.shape()).bounds, eyeM);
    }

    /** Draws with cells of about a size. Over the end of a level the next fades in, so that detail never pops. */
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
