package spindrift.sky.render;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.sky.cloud.BakedLightDirection;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudLibrary;
import spindrift.sky.cloud.CloudShape;
import spindrift.sky.cloud.CloudShapeId;

/** The cloud shapes on the device, with their baked sunlight. Each is loaded on first use. */
final class CloudMeshes {
    private static final int POSITION = 0;
    private static final int NORMAL = 1;
    private static final int AMBIENT = 2;
    private static final int FIRST_SUNLIGHT = 3;

    private record CloudLod(Mesh mesh, List<GpuBuffer> sunlight) {}

    /** One loaded shape. {@code lit} holds the light node that is baked into each slot. */
    private record GpuShape(List<CloudLod> levels, Box bounds, Map<Integer, BakedLightDirection> lit) {}

    private record MissingBakes(CloudShapeId id, Optional<CloudShape> shape, Map<BakedLightDirection, List<int[]>> sunlight) {}

 private final GlScope scope;
    private final CloudLibrary library;
    private final Map<CloudShapeId, GpuShape> shapes = new HashMap<>();

    CloudMeshes(GlScope scope, CloudLibrary library) {
        this.scope = scope;
        this.library = library;
    }

    /** Loads the shapes and light that some clouds need, and returns each light slot's weight. */
    Vec3 prepare(List<Cloud> clouds, List<BakedLightDirection.Weighted> light) {
        List<BakedLightDirection> nodes = light.stream().map(BakedLightDirection.Weighted::direction).toList();
        List<CloudShapeId> missing = clouds.stream()
                .map(Cloud::shape)
                .distinct()
                .filter(id -> !shapes.containsKey(id) || !unlit(id, nodes).isEmpty())
                .toList();
        // Bakes run in parallel, and are uploaded on this thread, which has the context.
        missing.parallelStream().map(id -> bake(id, nodes)).toList().forEach(this::upload);
        double[] weights = new double[BakedLightDirection.SLOTS];
        light.forEach(share -> weights[share.direction().slot()] = share.weight());
        return new Vec3(weights[0], weights[1], weights[2]);
    }

    /** Returns those of some light nodes that a shape needs, and has not loaded. */
    private List<BakedLightDirection> unlit(CloudShapeId id, List<BakedLightDirection> nodes) {
        return nodes.stream()
                .filter(node -> id.kind().sunlit() && !(shapes.containsKey(id) && node.equals(loaded(id).lit.get(node.slot()))))
                .toList();
    }

    private MissingBakes bake(CloudShapeId id, List<BakedLightDirection> nodes) {
        CloudLibrary.ShapeBakes bakes = library.of(id);
        Optional<CloudShape> shape = shapes.containsKey(id) ? Optional.empty() : Optional.of(bakes.shape());
        return new MissingBakes(id, shape, Maps.toMap(unlit(id, nodes), bakes::sunlight));
    }

    private void upload(MissingBakes baked) {
        baked.shape.ifPresent(shape -> shapes.put(baked.id, load(shape)));
        baked.sunlight.forEach((node, levels) -> light(loaded(baked.id), node, levels));
    }

    private static void light(GpuShape shape, BakedLightDirection node, List<int[]> levels) {
        for (int level = 0; level < levels.size(); level++) {
            shape.levels.get(level).sunlight.get(node.slot()).replace(levels.get(level));
        }
        shape.lit.put(node.slot(), node);
    }


    private GpuShape load(CloudShape shape) {
        List<CloudLod> levels = new ArrayList<>();
        for (CloudShape.Level level : shape.levels()) {
            Mesh mesh = new Mesh(scope, level.mesh().indices())
                    .floats(POSITION, 3, GpuBuffer.of(scope, level.mesh().positions()))
                    .bytes(NORMAL, GpuBuffer.of(scope, level.normals()))
                    .bytes(AMBIENT, GpuBuffer.of(scope, level.ambient()));
            List<GpuBuffer> sunlight = new ArrayList<>();
            for (int slot = 0; slot < BakedLightDirection.SLOTS; slot++) {
                sunlight.add(GpuBuffer.of(scope, new int[level.mesh().vertexCount()]));
                mesh.bytes(FIRST_SUNLIGHT + slot, sunlight.get(slot));
            }
            levels.add(new CloudLod(mesh, sunlight));
        }
        return new GpuShape(levels, shape.levels().get(0).mesh().bounds(), new HashMap<>());
    }

    private GpuShape loaded(CloudShapeId id) {
        return Objects.requireNonNull(shapes.get(id));
    }

    /** Returns the clouds' placements relative to an eye, over the curved sea. */
    List<PlacedCloud> place(List<Cloud> clouds, Vec3 eyeM) {
        return clouds.stream()
                .map(cloud -> PlacedCloud.of(cloud, loaded(cloud.shape()).bounds, eyeM))
                .toList();
    }

    /** Draws a cloud at the level of detail for a cell size. Levels cross-fade, so that detail never pops. */
    void draw(Program program, PlacedCloud placed, double cellM) {
        List<CloudLod> levels = loaded(placed.cloud().shape()).levels;
        double finestM = placed.finestCellM();
        double level = Scalars.clamp(StrictMath.log(cellM / finestM) / StrictMath.log(2) + 0.4, 0, levels.size() - 1);
        double coarserShare = Scalars.smoothstep(0.75, 1, Scalars.fract(level));
        program.with(placed).set("share", 1 - coarserShare).draw(levels.get((int) level).mesh);
        if (coarserShare > 0) {
            program.set("share", coarserShare).draw(levels.get((int) level + 1).mesh);
        }
    }
}
