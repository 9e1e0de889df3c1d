package spindrift.terrain.render;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.frame.Quality;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.math.Box;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Scissor;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Seabed;
import spindrift.engine.render.Shore;
import spindrift.engine.render.View;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.query.IslandTerrain;

/** The islands in one view. Its methods are its passes, in the order that they run. */
public final class PreparedLand {
    /** Between these distances from its shelf, a cooked island fades into its far LOD. */
    private static final double FULL_DETAIL_M = 4600;

    private static final double FAR_LOD_M = 5000;

    /** The range at which reflections have faded out. Must match mirror.frag. */
    private static final double MAX_REFLECTED_M = 9000;

    /** The most islands that the G-buffer's codes can tell apart. Further ones use their far LOD. */
    private static final int MAX_FULL_DETAIL = 30;

    /** Each material's variant of light.frag, indexed by its number in materials.glsl. */
    private static final List<String> MATERIALS =
            List.of("", "SOIL_PASS", "ROCK_PASS", "BOULDER_PASS", "LEAF_PASS", "BARK_PASS");

    private static final int PAINTED = 6;
    private static final int CODES_PER_SLOT = 8;

    /** How much coarser meshes are in the reflection, which waves blur. */
    private static final double REFLECTION_COARSENING = 5;

    /** A far LOD is mostly silhouette, so it keeps its finest level until its cells are about a pixel. */
    private static final double FAR_LOD_REFINING = 0.2;

    /** The range of an island's shadow, in multiples of its radius. */
    private static final double SHADOW_RADII = 3;

    private record FarIsland(Island island, FarLod lod, double fullDetailShare) {}

    private final LandResources resources;
    private final Lighting lighting;
    private final FoliageWind wind;
    private final List<NearIsland> near = new ArrayList<>();
    private final List<FarIsland> far = new ArrayList<>();
    private final Seabed seabed;
    private final boolean reflected;

    PreparedLand(LandResources resources, List<Island> islands, View view, Lighting lighting, FoliageWind wind) {
        this.resources = resources;
        this.lighting = lighting;
        this.wind = wind;
        List<Island> byDistance = islands.stream()
                .sorted(Comparator.comparingDouble(island -> distanceM(island, view)))
                .toList();
        Set<IslandSpec> specs = byDistance.stream().map(Island::spec).collect(Collectors.toSet());
        resources.farLods.keepOnly(specs);
        resources.islands.keepOnly(byDistance.stream()
                .filter(island -> distanceM(island, view) < FAR_LOD_M)
                .map(Island::spec)
                .collect(Collectors.toSet()));
        for (Island island : byDistance) {
            double share = near.size() < MAX_FULL_DETAIL
                    ? Scalars.smoothstep(FAR_LOD_M, FULL_DETAIL_M, distanceM(island, view))
                    : 0;
            if (share > 0) {
                near.add(prepareNear(island, view, share));
            }
            if (share < 1) {
                FarLod lod = resources.farLods.get(island.spec(), scope -> new FarLod(scope, island.spec()));
                far.add(new FarIsland(island, lod, share));
            }
        }
        reflected = distanceM(byDistance.get(0), view) < MAX_REFLECTED_M;
        seabed = resources.seabed.draw(view.eyeM().flat(), near);
    }

    /** Returns whether an eye at a world position is near enough to need the cooked island, not its far LOD. */
    public static boolean isCookedFor(Island island, Vec3 eyeM) {
        return island.centreM().atHeight(0).minus(eyeM).length() - island.spec().halfExtentM() < FAR_LOD_M;
    }

    /** Returns the distance from the eye to the edge of an island's shelf. */
    static double distanceM(Island island, View view) {
        return island.centreM().atHeight(0).minus(view.eyeM()).length()
                - island.spec().halfExtentM();
    }

    private NearIsland prepareNear(Island island, View view, double presence) {
        LoadedIsland loaded = load(island.spec());
        Vec3 eyeM = view.eyeM().minus(island.centreM().atHeight(0));
        // Two islands may share one spec. The nearer gets the fine shadow maps.
        boolean close = near.stream().noneMatch(other -> other.loaded().equals(loaded))
                && loaded.mesh.comesWithin(SunShadows.NEAR_REACH_M, eyeM, Ground.FLOOR_M - 1);
        Uniforms shadows = loaded.shadows.prepare(
                lighting.shadowDirections(), Optional.of(eyeM).filter(eye -> close));
        return new NearIsland(
                island,
                loaded,
                near.size() + 1,
                presence,
                shadows,
                SunShadows.variantFor(lighting.shadowDirections(), close));
    }

    /** Draws the land's planar reflection. */
    public void drawReflection(View view, LandBuffers buffers) {
        if (!reflected) {
            return;
        }
        Target mirror = buffers.targets().mirror();
        mirror.clear();
        mirror.clearDepth();
        mirror.begin(Blend.REPLACE, Depth.WRITE);
        Program program =
                resources.reflection.get("MIRRORED", "PAINTED").with(lighting).with(resources.textures);
        near.stream()
                .filter(island -> island.fade() == 1)
                .forEach(island -> reflect(program, view, island.island(), island.loaded().mesh));
        far.forEach(island -> reflect(program, view, island.island, island.lod.mesh));
        near.forEach(
                island -> resources.props.drawReflection(island.loaded().props, island.seenBy(view), wind, lighting));
    }

    private static void reflect(Program program, View view, Island island, LandMesh mesh) {
        IslandView seen = new IslandView(view, island.centreM(), 0, 1);
        mesh.draw(
                program.with(seen).with(BiomePalette.of(island.spec().biome())),
                seen.eyeM(),
                REFLECTION_COARSENING * view.pixelAngle(),
                box -> box.high().y() > 0 && seen.isVisible(box.mirrored()),
                Facing.BACK);
    }

    /** Draws and lights the land, and returns what the sea reads of it, unless all of it is too distant. */
    public Optional<Shore> drawOpaque(View view, Quality quality, LandBuffers buffers) {
        LandBuffers.Targets targets = buffers.targets();
        targets.surfaces().clear();
        targets.surfaces().clearDepth();
        targets.surfaces().begin(Blend.REPLACE, Depth.WRITE);
        double pixelAngle = view.pixelAngle() * (quality == Quality.DRAFT ? 2 : 1);
        for (NearIsland island : near) {
            IslandView seen = island.seenBy(view);
            Program program = resources
                    .surface
                    .get(island.fade() < 1 ? "FADING" : Program.PLAIN)
                    .with(seen);
            island.loaded().mesh.draw(program, seen.eyeM(), pixelAngle, seen::isVisible, Facing.FRONT);
            resources.props.draw(island.loaded().props, seen, wind, quality);
        }
        for (FarIsland island : far) {
            IslandView seen = new IslandView(view, island.island.centreM(), 0, island.fullDetailShare);
            Program program = resources
                    .surface
                    .get("PAINTED")
                    .with(seen)
                    .with(resources.textures)
                    .with(BiomePalette.of(island.island.spec().biome()));
            island.lod.mesh.draw(
                    program,
                    seen.eyeM(),
                    FAR_LOD_REFINING * pixelAngle,
                    box -> box.high().y() > 0 && seen.isVisible(box),
                    Facing.FRONT);
        }
        shade(Program.PLAIN, view, targets);
        for (NearIsland island : near) {
            island.loaded()
                    .waters
                    .ifPresent(
                            waters -> resources.streams.draw(waters, island, view, lighting, wind.actionS(), buffers));
        }
        return Optional.of(new Shore(
                        seabed,
                        targets.lit().texture(),
                        targets.surfaces().texture(2),
                        targets.mirror().texture()))
                .filter(shore -> reflected);
    }

    /** Draws the land's shading normals over the sea's. It overwrites the opaque colour, so call it last. */
    public void drawNormals(View view, LandBuffers buffers, SceneBuffers scene, Target normals) {
        LandBuffers.Targets targets = buffers.targets();
        shade("AOV_NORMAL", view, targets);
        normals.fill(resources
                .compositeNormals
                .get()
                .set("opaqueAov", targets.lit().texture())
                .set("opaqueDepths", targets.depth())
                .set("sceneDepths", scene.depth()));
    }

    private void shade(String pass, View view, LandBuffers.Targets targets) {
        Target surfaces = targets.surfaces();
        Uniforms inputs = program -> program.declaredBy("terrain/light.frag")
                .set("storedMaterials", surfaces.texture(0))
                .set("storedNormals", surfaces.texture(1))
                .set("storedRanges", surfaces.texture(2));
        targets.lit().begin(Blend.REPLACE, Depth.OVERWRITE);
        resources.classify.get().with(inputs).drawScreen();
        targets.lit().begin(Blend.REPLACE, Depth.EQUAL);
        Uniforms shared = inputs.and(lighting).and(resources.textures);
        for (NearIsland island : near) {
            for (int material = 1; material < MATERIALS.size(); material++) {
                resources
                        .light
                        .get(pass, MATERIALS.get(material), island.shadowVariant())
                        .with(shared)
                        .with(island.seenBy(view))
                        .with(island.shadows())
                        .with(BiomePalette.of(island.island().spec().biome()))
                        .setInt("code", island.slot() * CODES_PER_SLOT + material)
                        .drawScreen();
            }
        }
        if (!far.isEmpty()) {
            resources
                    .light
                    .get(pass, "PAINTED_PASS")
                    .with(shared)
                    .with(view)
                    .setInt("code", PAINTED)
                    .drawScreen();
        }
    }

    /** Returns the rectangle that contains all land, if the land is too distant for the sea to read. */
    public Optional<Scissor> distantBounds(View view) {
        List<Vec3> corners =
                far.stream().flatMap(seen -> cornersOf(seen.island, view)).toList();
        return reflected || !corners.stream().allMatch(view::isInFront)
                ? Optional.empty()
                : Optional.of(Scissor.around(corners.stream().map(view::project).toList(), view.size()));
    }

    private static Stream<Vec3> cornersOf(Island island, View view) {
        Vec3 originM = new IslandView(view, island.centreM(), 0, 1).originM();
        Vec3 half = new Vec3(1, 1, 1).times(island.spec().halfExtentM());
        Box box = new Box(originM.minus(half), originM.plus(half));
        return IntStream.range(0, 8).mapToObj(corner -> box.at(corner & 1, (corner >> 1) & 1, corner >> 2));
    }

    /** Returns whether {@link #drawReflection} draws anything. */
    public boolean isReflected() {
        return reflected;
    }

    /** Returns the terrain of the cooked islands that are drawn. */
    public TerrainQuery terrain() {
        return IslandTerrain.ofLoaded(near.stream().map(NearIsland::island).toList(), spec -> load(spec).heightM);
    }

    private LoadedIsland load(IslandSpec spec) {
        return resources.islands.get(spec, scope -> new LoadedIsland(scope, resources.cooker.island(spec), resources));
    }

    /** Returns the shadows of the cooked island nearest to a world position, if they can reach it. */
    public Optional<IslandShadow> shadowAt(Vec2 atM, Vec3 eyeM) {
        ToDoubleFunction<NearIsland> reaches = lit ->
                lit.island().centreM().minus(atM).length() / lit.island().spec().halfExtentM();
        return near.stream()
                .min(Comparator.comparingDouble(reaches))
                .filter(lit -> reaches.applyAsDouble(lit) < SHADOW_RADII)
                .map(lit -> new IslandShadow(
                        IslandShadow.VARIANT + " " + lit.shadowVariant(),
                        lit.shadows(),
                        eyeM.minus(lit.island().centreM().atHeight(0))));
    }
}
