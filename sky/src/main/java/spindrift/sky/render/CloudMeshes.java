package spindrift.sky.render;

import com.google.common.collect.Maps;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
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

    /** One level of detail on the device, with the owner of each slot's buffer and the light node that it holds. */
    private record CloudLod(Mesh mesh, List<GlScope> slotScopes, Map<Integer, BakedLightDirection> lit) {}

    /** The sunlight of one light node, for each level. */
    private record BakedLight(BakedLightDirection node, List<int[]> levels) {}

    /** One loaded shape, with the light of each slot. A level is uploaded when it is first drawn, and most never are. */
    private record LoadedShape(CloudShape shape, Map<Integer, BakedLight> light, Map<Integer, CloudLod> uploaded) {}

    private record MissingBakes(
            CloudShapeId id, Optional<CloudShape> shape, Map<BakedLightDirection, List<int[]>> sunlight) {}

    private final GlScope scope;
    private final CloudLibrary library;
    private final Map<CloudShapeId, LoadedShape> shapes = new HashMap<>();

    CloudMeshes(GlScope scope, CloudLibrary library) {
        this.scope = scope;
        this.library = library;
    }

    /** Loads the shapes and light that some clouds need, and returns each light slot's weight. */
    Vec3 prepare(List<Cloud> clouds, List<BakedLightDirection.Weighted> light) {
        List<BakedLightDirection> nodes =
                light.stream().map(BakedLightDirection.Weighted::direction).toList();
        List<CloudShapeId> missing = clouds.stream()
                .map(Cloud::shape)
                .distinct()
                .filter(id -> !shapes.containsKey(id) || !unlit(id, nodes).isEmpty())
                .toList();
        missing.parallelStream().map(id -> bake(id, nodes)).toList().forEach(this::keep);
        double[] weights = new double[BakedLightDirection.SLOTS];
        light.forEach(share -> weights[share.direction().slot()] = share.weight());
        return new Vec3(weights[0], weights[1], weights[2]);
    }

    /** Returns those of some light nodes that a shape needs, and has not loaded. */
    private List<BakedLightDirection> unlit(CloudShapeId id, List<BakedLightDirection> nodes) {
        return nodes.stream()
                .filter(node -> id.kind().sunlit() && !hasLight(id, node))
                .toList();
    }

    private boolean hasLight(CloudShapeId id, BakedLightDirection node) {
        BakedLight light = shapes.containsKey(id) ? loaded(id).light.get(node.slot()) : null;
        return light != null && light.node.equals(node);
    }

    private MissingBakes bake(CloudShapeId id, List<BakedLightDirection> nodes) {
        CloudLibrary.ShapeBakes bakes = library.of(id);
        Optional<CloudShape> shape = shapes.containsKey(id) ? Optional.empty() : Optional.of(bakes.shape());
        return new MissingBakes(id, shape, Maps.toMap(unlit(id, nodes), bakes::sunlight));
    }

    private void keep(MissingBakes baked) {
        baked.shape.ifPresent(shape -> shapes.put(baked.id, new LoadedShape(shape, new HashMap<>(), new HashMap<>())));
        baked.sunlight.forEach((node, levels) -> loaded(baked.id).light.put(node.slot(), new BakedLight(node, levels)));
    }

    /** Returns a level's mesh, after uploading whatever it lacks. */
    private Mesh meshOf(LoadedShape loaded, int level) {
        CloudLod lod = loaded.uploaded.computeIfAbsent(
                level, number -> upload(loaded.shape.levels().get(number)));
        loaded.light.forEach((slot, light) -> {
            if (!light.node.equals(lod.lit.put(slot, light.node))) {
                GlScope slotScope = new GlScope();
                lod.mesh.bytes(FIRST_SUNLIGHT + slot, GpuBuffer.of(slotScope, light.levels.get(level)));
                // The old buffer goes last, or a driver could give its name to the new one and see no change.
                lod.slotScopes.set(slot, slotScope).close();
            }
        });
        return lod.mesh;
    }

    private CloudLod upload(CloudShape.Level level) {
        Mesh mesh = new Mesh(scope, level.mesh().indices())
                .floats(POSITION, 3, GpuBuffer.of(scope, level.mesh().positions()))
                .bytes(NORMAL, GpuBuffer.of(scope, level.normals()))
                .bytes(AMBIENT, GpuBuffer.of(scope, level.ambient()));
        List<GlScope> slotScopes = new ArrayList<>();
        scope.onClose(() -> slotScopes.forEach(GlScope::close));
        for (int slot = 0; slot < BakedLightDirection.SLOTS; slot++) {
            GlScope slotScope = new GlScope();
            slotScopes.add(slotScope);
            mesh.bytes(
                    FIRST_SUNLIGHT + slot,
                    GpuBuffer.of(slotScope, new int[level.mesh().vertexCount()]));
        }
        return new CloudLod(mesh, slotScopes, new HashMap<>());
    }

    private LoadedShape loaded(CloudShapeId id) {
        return Objects.requireNonNull(shapes.get(id));
    }

    /** Returns the clouds' placements relative to an eye, over the curved sea. */
    List<PlacedCloud> place(List<Cloud> clouds, Vec3 eyeM) {
        return clouds.stream()
                .map(cloud -> PlacedCloud.of(cloud, loaded(cloud.shape()).shape.bounds(), eyeM))
                .toList();
    }

    /** Places clouds whose shapes may not be loaded yet. */
    List<PlacedCloud> loadAndPlace(List<Cloud> clouds, Vec3 eyeM) {
        prepare(clouds, List.of());
        return place(clouds, eyeM);
    }

    /** Draws a cloud at the level of detail for a cell size. Levels cross-fade, so that detail never pops. */
    void draw(Program program, PlacedCloud placed, double cellM) {
        LoadedShape loaded = loaded(placed.cloud().shape());
        int coarsest = loaded.shape.levels().size() - 1;
        double finestM = placed.finestCellM();
        double level = Scalars.clamp(StrictMath.log(cellM / finestM) / StrictMath.log(2) + 0.4, 0, coarsest);
        double coarserShare = Scalars.smoothstep(0.75, 1, Scalars.fract(level));
        program.with(placed).set("share", 1 - coarserShare).draw(meshOf(loaded, (int) level));
        if (coarserShare > 0) {
            program.set("share", coarserShare).draw(meshOf(loaded, (int) level + 1));
        }
    }
}
