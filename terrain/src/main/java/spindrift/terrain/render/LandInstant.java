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
import spindrift.engine.frame.Quality;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Scissor;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.math.Box;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Seabed;
import spindrift.engine.render.Shore;
import spindrift.engine.render.View;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.Island;
import spindrift.terrain.island.IslandSpec;

/** The islands in one view. Its methods are its passes, in the order that they run. */
public final class LandInstant {
    /** Between these distances from its shelf, a cooked island fades into its far LOD. */
    private static final double COOKED_M = 4600;

    private static final double STAMPED_M = 5000;

    /** The range at which reflections have faded out. Must match mirror.frag. */
    private static final double UNREFLECTED_M = 9000;

    /** The most islands that the G-buffer's codes can tell apart. Further ones use their far LOD. */
    private static final int MOST_COOKED = 30;

    /** Each material's variant of light.frag, indexed by its number in materials.glsl. */
    private static final List<String> MATERIALS =
            List.of("", "SOIL_PASS", "ROCK_PASS", "BOULDER_PASS", "LEAF_PASS", "BARK_PASS");

    private static final int PAINTED = 6;
    private static final int CODES_PER_SLOT = 8;

    /** How much coarser meshes are in the reflection, which waves blur. */
    private static final double MIRROR_COARSENING = 5;

    /** A far LOD is mostly silhouette, so it keeps its finest level until its cells are about a pixel. */
    private static final double STAMP_REFINING = 0.2;

    /** The range of an island's shadow, in multiples of its radius. */
    private static final double SHADE_REACHES = 3;

    private record Far(Island island, Stamp stamp, double cookedShare) {}

    private final LandParts parts;
    private final Lighting lighting;
    private final Breeze breeze;
    private final List<LitIsland> near = new ArrayList<>();
    private final List<Far> far = new ArrayList<>();
    private final Seabed seabed;
    private final boolean reflected;

    LandInstant(LandParts parts, List<Island> islands, View view, Lighting lighting, Breeze breeze) {
        this.parts = parts;
        this.lighting = lighting;
        this.breeze = breeze;
        List<Island> byDistance = islands.stream()
                .sorted(Comparator.comparingDouble(island -> distanceM(island, view)))
                .toList();
        Set<IslandSpec> specs = byDistance.stream().map(Island::spec).collect(Collectors.toSet());
        parts.stamps.keepOnly(specs);
        parts.islands.keepOnly(byDistance.stream()
                .filter(island -> distanceM(island, view) < STAMPED_M)
                .map(Island::spec)
                .collect(Collectors.toSet()));
        for (Island island : byDistance) {
            double share =
                    near.size() < MOST_COOKED ? Scalars.smoothstep(STAMPED_M, COOKED_M, distanceM(island, view)) : 0;
            if (share > 0) {
                near.add(light(island, view, share));
            }
            if (share < 1) {
                far.add(new Far(island, parts.stamps.get(island.spec()), share));
            }
        }
        reflected = distanceM(byDistance.get(0), view) < UNREFLECTED_M;
        seabed = parts.seabed.draw(view.eyeM().flat(), near);
    }

    /** Returns whether an eye at a world position is near enough to need the cooked island, not its far LOD. */
    public static boolean isCookedFor(Island island, Vec3 eyeM) {
        return island.centreM().atHeight(0).minus(eyeM).length() - island.spec().reachM() < STAMPED_M;
    }

    /** Returns the distance from the eye to the edge of an island's shelf. */
    static double distanceM(Island island, View view) {
        return island.centreM().atHeight(0).minus(view.eyeM()).length()
                - island.spec().reachM();
    }

    private LitIsland light(Island island, View view, double presence) {
        LoadedIsland loaded = parts.islands.get(island.spec());
        Vec3 eyeM = view.eyeM().minus(island.centreM().atHeight(0));
        // Two islands may share one spec. The nearer gets the fine shadow maps.
        boolean close = near.stream().noneMatch(other -> other.loaded().equals(loaded))
                && loaded.mesh.comesWithin(SunShadows.NEAR_REACH_M, eyeM, Ground.FLOOR_M - 1);
        Uniforms shadows =
                loaded.shadows.prepare(lighting.beams(), Optional.of(eyeM).filter(eye -> close));
        return new LitIsland(
                island, loaded, near.size() + 1, presence, shadows, SunShadows.variantFor(lighting.beams(), close));
    }

    /** Draws the land's planar reflection. */
    public void drawMirror(View view, LandBuffers buffers) {
        if (!reflected) {
            return;
        }
        Target mirror = buffers.targets().mirror();
        mirror.clear();
        mirror.clearDepth();
        mirror.begin(Blend.REPLACE, Depth.WRITE);
        Program program = parts.mirror.get("MIRRORED", "PAINTED").with(lighting).with(parts.textures);
        near.stream()
                .filter(island -> island.presence() == 1)
                .forEach(island -> reflect(program, view, island.island(), island.loaded().mesh));
        far.forEach(island -> reflect(program, view, island.island, island.stamp.mesh));
        near.forEach(island -> parts.props.drawMirror(island.loaded().props, island.seenBy(view), breeze, lighting));
    }

    private static void reflect(Program program, View view, Island island, LandMesh mesh) {
        IslandView seen = new IslandView(view, island.centreM(), 0, 1);
        mesh.draw(
                program.with(seen).with(Palette.of(island.spec().biome())),
                seen.eyeM(),
                MIRROR_COARSENING * view.pixelAngle(),
                box -> box.high().y() > 0 && seen.sees(box.mirrored()),
                Facing.BACK);
    }

    /** Draws and lights the land, and returns what the sea reads of it, unless all of it is too distant. */
    public Optional<Shore> drawSolids(View view, Quality quality, LandBuffers buffers) {
        LandBuffers.Targets targets = buffers.targets();
        targets.surfaces().clear();
        targets.surfaces().clearDepth();
        targets.surfaces().begin(Blend.REPLACE, Depth.WRITE);
        double pixelAngle = view.pixelAngle() * (quality == Quality.DRAFT ? 2 : 1);
        for (LitIsland island : near) {
            IslandView seen = island.seenBy(view);
            Program program = parts.surface
                    .get(island.presence() < 1 ? "FADING" : Program.PLAIN)
                    .with(seen);
            island.loaded().mesh.draw(program, seen.eyeM(), pixelAngle, seen::sees, Facing.FRONT);
            parts.props.draw(island.loaded().props, seen, breeze, quality);
        }
        for (Far island : far) {
            IslandView seen = new IslandView(view, island.island.centreM(), 0, island.cookedShare);
            Program program = parts.surface
                    .get("PAINTED")
                    .with(seen)
                    .with(parts.textures)
                    .with(Palette.of(island.island.spec().biome()));
            island.stamp.mesh.draw(
                    program,
                    seen.eyeM(),
                    STAMP_REFINING * pixelAngle,
                    box -> box.high().y() > 0 && seen.sees(box),
                    Facing.FRONT);
        }
        shade(Program.PLAIN, view, targets);
        for (LitIsland island : near) {
            island.loaded()
                    .waters
                    .ifPresent(waters -> parts.streams.draw(waters, island, view, lighting, breeze.actionS(), buffers));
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
        shade("NORMALS", view, targets);
        normals.fill(parts.layNormals
                .get()
                .set("solidNormals", targets.lit().texture())
                .set("solidDepths", targets.depth())
                .set("sceneDepths", scene.depth()));
    }

    private void shade(String pass, View view, LandBuffers.Targets targets) {
        Target surfaces = targets.surfaces();
        Uniforms inputs = program -> program.declaredBy("terrain/light.frag")
                .set("storedMaterials", surfaces.texture(0))
                .set("storedNormals", surfaces.texture(1))
                .set("storedRanges", surfaces.texture(2));
        targets.lit().begin(Blend.REPLACE, Depth.OVERWRITE);
        parts.classify.get().with(inputs).drawScreen();
        targets.lit().begin(Blend.REPLACE, Depth.EQUAL);
        Uniforms shared = inputs.and(lighting).and(parts.textures);
        for (LitIsland island : near) {
            for (int material = 1; material < MATERIALS.size(); material++) {
                parts.light
                        .get(pass, MATERIALS.get(material), island.shadowVariant())
                        .with(shared)
                        .with(island.seenBy(view))
                        .with(island.shadows())
                        .with(Palette.of(island.island().spec().biome()))
                        .setInt("code", island.slot() * CODES_PER_SLOT + material)
                        .drawScreen();
            }
        }
        if (!far.isEmpty()) {
            parts.light
                    .get(pass, "PAINTED_PASS")
                    .with(shared)
                    .with(view)
                    .setInt("code", PAINTED)
                    .drawScreen();
        }
    }

    /** Returns the rectangle that contains all land, if the land is too distant for the sea to read. */
    public Optional<Scissor> distantIn(View view) {
        List<Vec3> corners =
                far.stream().flatMap(seen -> cornersOf(seen.island, view)).toList();
        return reflected || !corners.stream().allMatch(view::faces)
                ? Optional.empty()
                : Optional.of(Scissor.about(corners.stream().map(view::project).toList(), view.size()));
    }

    private static Stream<Vec3> cornersOf(Island island, View view) {
        Vec3 originM = new IslandView(view, island.centreM(), 0, 1).originM();
        Vec3 half = new Vec3(1, 1, 1).times(island.spec().reachM());
        Box box = new Box(originM.minus(half), originM.plus(half));
        return IntStream.range(0, 8).mapToObj(corner -> box.at(corner & 1, (corner >> 1) & 1, corner >> 2));
    }

    /** Returns whether {@link #drawMirror} draws anything. */
    public boolean isReflected() {
        return reflected;
    }

    /** Returns the height of the cooked land at a world position, or 0 where there is none above the sea. */
    public double heightM(Vec2 atM) {
        return near.stream()
                .mapToDouble(island ->
                        island.loaded().heightM.at(atM.minus(island.island().centreM())))
                .reduce(0, Math::max);
    }

    /** Returns the shadows of the cooked island nearest to a world position, if they can reach it. */
    public Optional<LandShade> shadeAt(Vec2 atM, Vec3 eyeM) {
        ToDoubleFunction<LitIsland> reaches = lit ->
                lit.island().centreM().minus(atM).length() / lit.island().spec().reachM();
        return near.stream()
                .min(Comparator.comparingDouble(reaches))
                .filter(lit -> reaches.applyAsDouble(lit) < SHADE_REACHES)
                .map(lit -> new LandShade(
                        LandShade.VARIANT + " " + lit.shadowVariant(),
                        lit.shadows(),
                        eyeM.minus(lit.island().centreM().atHeight(0))));
    }
}
