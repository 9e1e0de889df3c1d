package spindrift.terrain.render;

import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import spindrift.core.frame.Quality;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.TexelBuffer;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Lighting;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Biome;
import spindrift.terrain.render.PropLodSelector.MeshKey;
import spindrift.terrain.render.PropModels.LoadedPart;
import spindrift.terrain.scatter.Habitat;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.scatter.ScatterKind;

/** Draws the plants and loose rocks of islands into the current target. */
final class PropRenderer {
    private static final Variants MESHES = new Variants("terrain/prop_mesh.vert", "terrain/prop_mesh.frag");
    private static final Variants QUADS = new Variants("terrain/impostor.vert", "terrain/impostor.frag");
    private static final Variants MESH_SHADOWS = new Variants("terrain/prop_shadow.vert", "terrain/prop_shadow.frag");
    private static final Variants QUAD_SHADOWS =
            new Variants("terrain/impostor_shadow.vert", "terrain/impostor_shadow.frag");
    private static final Variants ROCK_REFLECTIONS =
            new Variants("terrain/rock_reflection.vert", "terrain/rock_reflection.frag");
    private static final Variants QUAD_REFLECTIONS =
            new Variants("terrain/impostor_reflection.vert", "terrain/impostor_reflection.frag");

    /** The side of an impostor's images. At 4K, smaller ones would leave too many trees drawn as meshes. */
    static final int TILE_TEXELS = 160;

    private static final int QUADS_IN_A_DRAW = 8192;

    private final GlScope scope;
    private final PropModels models;
    private final int tileTexels;
    private final Map<Biome, PropLodSelector> selectors = new EnumMap<>(Biome.class);
    private final TexelBuffer batchBuffer;
    private final Mesh quadMesh;

    PropRenderer(GlScope scope, int tileTexels) {
        this.scope = scope;
        models = new PropModels(scope);
        this.tileTexels = tileTexels;
        batchBuffer = new TexelBuffer(scope, Format.RGBA32UI);
        quadMesh = Mesh.quads(scope, QUADS_IN_A_DRAW);
    }

    /** Loads an island's props. It may bake impostors, so call it before beginning a target. */
    LoadedProps load(Ground ground, ScatterInstances props) {
        selectorOf(ground.spec().biome());
        return new LoadedProps(ground, props);
    }

    private PropLodSelector selectorOf(Biome biome) {
        return selectors.computeIfAbsent(
                biome,
                unused -> new PropLodSelector(
                        new Impostors(scope, Habitat.of(biome).variants(), tileTexels, models)));
    }

    /** Draws the props into the G-buffer. */
    void draw(LoadedProps island, IslandView view, FoliageWind wind, Quality quality) {
        PropLodSelector picked = selectorOf(island.biome);
        picked.selectForCamera(island, view, quality);
        Uniforms uniforms = view.and(wind);
        draw(picked, part -> MESHES.get(part.variant()), QUADS, uniforms);
    }

    /** Draws the props' lit planar reflection. */
    void drawReflection(LoadedProps island, IslandView view, FoliageWind wind, Lighting lighting) {
        PropLodSelector picked = selectorOf(island.biome);
        picked.selectForReflection(island, view);
        Uniforms uniforms = view.and(lighting).and(wind).and(BiomePalette.of(island.biome));
        draw(picked, part -> ROCK_REFLECTIONS.get(), QUAD_REFLECTIONS, uniforms);
    }

    /** Draws the props' depth, with no wind, into a shadow map with a given texel size. */
    void drawShadow(LoadedProps island, ShadowView view, double texelM) {
        PropLodSelector picked = selectorOf(island.biome);
        picked.selectForShadow(island, view, texelM);
        Uniforms uniforms = program -> program.with(view).set("shadowTexel", texelM);
        draw(picked, part -> MESH_SHADOWS.get(part.variant()), QUAD_SHADOWS, uniforms);
    }

    private void draw(
            PropLodSelector picked, Function<LoadedPart, Program> programs, Variants quads, Uniforms uniforms) {
        models.prepare(picked.meshes.keySet().stream().map(MeshKey::variety).toList());
        picked.meshes.forEach((model, batch) -> {
            ScatterKind kind = model.variety().kind();
            batchBuffer.replace(batch.words(0, batch.count()));
            for (LoadedPart part : models.parts(model.variety(), model.level())) {
                programs.apply(part)
                        .with(uniforms)
                        .with(models)
                        .set("propWords", batchBuffer)
                        .declaredBy("terrain/prop_mesh.vert")
                        .set("modelHeight", kind.heightM())
                        .set("flexibility", kind.flexibility())
                        .set("isRock", kind.isRock() ? 1 : 0)
                        .set("conformToSlope", kind == ScatterKind.GRASS ? 1 : 0)
                        .drawInstances(part.mesh(), batch.count());
            }
        });
        drawQuads(picked.quads, quads.get().with(uniforms).with(picked.impostors));
    }

    /** Draws impostors as one mesh of many quads, since instancing a small mesh is slow in llvmpipe. */
    private void drawQuads(PropBatch batch, Program program) {
        for (int first = 0; first < batch.count(); first += QUADS_IN_A_DRAW) {
            int count = Math.min(QUADS_IN_A_DRAW, batch.count() - first);
            batchBuffer.replace(batch.words(first, count));
            program.set("propWords", batchBuffer).draw(quadMesh, 0, 6 * count);
        }
    }
}
