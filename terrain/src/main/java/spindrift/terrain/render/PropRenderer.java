package spindrift.terrain.render;

import java.util.Arrays;
import java.util.EnumMap;
import java.util.Map;
import java.util.function.Function;
import spindrift.engine.frame.Quality;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Mesh;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.Lighting;
import spindrift.terrain.flora.Habitat;
import spindrift.terrain.flora.Kind;
import spindrift.terrain.flora.Props;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Biome;

/** Draws the plants and loose rocks of islands into the current target. */
final class PropRenderer {
    /** The side of an impostor's images. At 4K, smaller ones would leave too many trees drawn as meshes. */
    static final int TILE_TEXELS = 160;

    private static final int QUADS_IN_A_DRAW = 8192;
    private static final int[] QUAD = {0, 1, 3, 0, 3, 2};

    private final GlScope scope;
    private final PropModels models;
    private final int tileTexels;
    private final Map<Biome, Impostors> impostors = new EnumMap<>(Biome.class);
    private final Variants baker;
    private final Variants meshes;
    private final Variants quads;
    private final Variants meshShadows;
    private final Variants quadShadows;
    private final Variants rockMirrors;
    private final Variants quadMirrors;
    private final GpuBuffer batchBuffer;
    private final Mesh quadMesh;

    PropRenderer(GlScope scope, int tileTexels) {
        this.scope = scope;
        models = new PropModels(scope);
        this.tileTexels = tileTexels;
        baker = new Variants(scope, "terrain/impostor_bake.vert", "terrain/impostor_bake.frag");
        meshes = new Variants(scope, "terrain/prop_mesh.vert", "terrain/prop_mesh.frag");
        quads = new Variants(scope, "terrain/impostor.vert", "terrain/impostor.frag");
        meshShadows = new Variants(scope, "terrain/prop_shadow.vert", "terrain/prop_shadow.frag");
        quadShadows = new Variants(scope, "terrain/impostor_shadow.vert", "terrain/impostor_shadow.frag");
        rockMirrors = new Variants(scope, "terrain/rock_mirror.vert", "terrain/rock_mirror.frag");
        quadMirrors = new Variants(scope, "terrain/impostor_mirror.vert", "terrain/impostor_mirror.frag");
        batchBuffer = GpuBuffer.ofBytes(scope, Integer.BYTES);
        int[] indices = new int[QUAD.length * QUADS_IN_A_DRAW];
        Arrays.setAll(indices, index -> 4 * (index / QUAD.length) + QUAD[index % QUAD.length]);
        quadMesh = new Mesh(scope, indices);
    }

    /** Loads an island's props. It may bake impostors, so call it before beginning a target. */
    LoadedProps load(Ground ground, Props props) {
        impostorsOf(ground.spec().biome());
        return new LoadedProps(ground, props);
    }

    private Impostors impostorsOf(Biome biome) {
        return impostors.computeIfAbsent(
                biome, unused -> new Impostors(scope, Habitat.of(biome).strains(), tileTexels, models, baker));
    }

    /** Draws the props into the G-buffer. */
    void draw(LoadedProps island, IslandView view, Breeze breeze, Quality quality) {
        Impostors pictures = impostorsOf(island.biome());
        PropPicker picked = PropPicker.forCamera(island, view, pictures, quality);
        Uniforms uniforms = program -> program.with(view).with(new Gusts(breeze));
        drawMeshes(picked, part -> meshes.get(part.variant()), uniforms);
        drawQuads(picked.impostors(), quads.get().with(uniforms).with(pictures));
    }

    /** Draws the props' lit planar reflection. */
    void drawMirror(LoadedProps island, IslandView view, Breeze breeze, Lighting lighting) {
        Impostors pictures = impostorsOf(island.biome());
        PropPicker picked = PropPicker.forMirror(island, view, pictures);
        Uniforms uniforms = view.and(lighting).and(new Gusts(breeze)).and(Palette.of(island.biome()));
        drawMeshes(picked, part -> rockMirrors.get(), uniforms);
        drawQuads(picked.impostors(), quadMirrors.get().with(uniforms).with(pictures));
    }

    /** Draws the props' depth, with no wind, into a shadow map with a given texel size. */
    void drawShadow(LoadedProps island, ShadowView view, double texelM) {
        Impostors pictures = impostorsOf(island.biome());
        PropPicker picked = PropPicker.forShadow(island, view, pictures, texelM);
        Uniforms uniforms = program -> program.with(view).set("shadowTexel", texelM);
        drawMeshes(picked, part -> meshShadows.get(part.variant()), uniforms);
        drawQuads(picked.impostors(), quadShadows.get().with(uniforms).with(pictures));
    }

    private void drawMeshes(PropPicker picked, Function<PropModels.LoadedPart, Program> programs, Uniforms uniforms) {
        models.prepare(
                picked.meshes().keySet().stream().map(PropPicker.Model::strain).toList());
        picked.meshes().forEach((model, batch) -> {
            Kind kind = model.strain().kind();
            batchBuffer.replace(batch.words(0, batch.count()));
            for (PropModels.LoadedPart part : models.parts(model.strain(), model.level())) {
                programs.apply(part)
                        .with(uniforms)
                        .with(models)
                        .storage(0, batchBuffer)
                        .declaredBy("terrain/prop_mesh.vert")
                        .set("modelHeight", kind.heightM())
                        .set("pliancy", kind.pliancy())
                        .set("stony", kind.isRock() ? 1 : 0)
                        .set("hugging", kind == Kind.GRASS ? 1 : 0)
                        .drawInstances(part.mesh(), batch.count());
            }
        });
    }

    /** Draws impostors as one mesh of many quads, since instancing a small mesh is slow in llvmpipe. */
    private void drawQuads(PropBatch batch, Program program) {
        for (int first = 0; first < batch.count(); first += QUADS_IN_A_DRAW) {
            int count = Math.min(QUADS_IN_A_DRAW, batch.count() - first);
            batchBuffer.replace(batch.words(first, count));
            program.storage(0, batchBuffer).drawFirst(quadMesh, 2 * count);
        }
    }
}
