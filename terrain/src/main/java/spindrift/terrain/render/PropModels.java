package spindrift.terrain.render;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Uniforms;
import spindrift.terrain.plant.PlantPart;
import spindrift.terrain.plant.PlantTextures;
import spindrift.terrain.plant.ScatterModels;
import spindrift.terrain.scatter.ScatterVariant;

/** The plant and rock models on the device, each built on first use, and their shared textures. */
final class PropModels implements Uniforms {
    private final GlScope scope;
    private final Texture leafTiles;
    private final Texture bark;
    private final Map<ScatterVariant, List<List<LoadedPart>>> models = new HashMap<>();

    /** A model's part, with its mesh on the device. */
    record LoadedPart(PlantPart part, Mesh mesh) {
        /** Returns the shader variant for its material. */
        String variant() {
            return part.material().name();
        }
    }

    PropModels(GlScope scope) {
        this.scope = scope;
        leafTiles = Texture.pattern(scope, PlantTextures.LEAF_ATLAS_SIDE, PlantTextures.leafAtlas());
        bark = Texture.pattern(scope, PlantTextures.BARK_SIDE, PlantTextures.bark());
    }

    /** Builds the missing models in parallel. */
    void prepare(List<ScatterVariant> varieties) {
        List<ScatterVariant> missing = varieties.stream()
                .filter(variety -> !models.containsKey(variety))
                .distinct()
                .toList();
        List<List<List<PlantPart>>> built =
                missing.parallelStream().map(ScatterModels::levels).toList();
        for (int index = 0; index < missing.size(); index++) {
            models.put(
                    missing.get(index),
                    built.get(index).stream()
                            .map(parts -> parts.stream().map(this::load).toList())
                            .toList());
        }
    }

    List<LoadedPart> parts(ScatterVariant variety, int level) {
        prepare(List.of(variety));
        return Objects.requireNonNull(models.get(variety)).get(level);
    }

    private LoadedPart load(PlantPart part) {
        Mesh mesh = new Mesh(scope, part.mesh().indices())
                .floats(0, 3, GpuBuffer.of(scope, part.mesh().positions()))
                .bytes(1, GpuBuffer.of(scope, part.normals()))
                .bytes(2, GpuBuffer.of(scope, part.colours()))
                .bytes(3, GpuBuffer.of(scope, part.patterns()));
        return new LoadedPart(part, mesh);
    }

    @Override
    public void applyTo(Program program) {
        program.declaredBy("terrain/prop_surface.glsl")
                .set("leafTiles", leafTiles)
                .set("bark", bark);
    }
}
