package spindrift.world.render;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.render.ActorShadows;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.OpaqueTargets;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Shore;
import spindrift.engine.render.View;
import spindrift.terrain.render.IslandShadow;

/** The model instances in one view. Its methods are its passes, in the order that they run. */
final class PreparedModels {
    /** An instance whose radius is under this many pixels has no reflection. */
    private static final double MIN_REFLECTED_PIXELS = 2;

    private static final String WIRE = "WIRE";

    /** Instances that can be drawn with one setup of a program. */
    private record Batch(GpuModel model, Optional<IslandShadow> shade) {}

    private final ModelResources resources;
    private final List<PlacedInstance> placements;
    private final Lighting lighting;
    private final Optional<ActorShadows> shadows;

    PreparedModels(
            ModelResources resources,
            List<PlacedInstance> placements,
            Lighting lighting,
            Optional<ActorShadows> shadows) {
        this.resources = resources;
        this.placements = placements;
        this.lighting = lighting;
        this.shadows = shadows;
    }

    /** Adds the instances to the planar reflection, clearing it first if the land drew none. */
    void drawReflection(View view, OpaqueTargets opaque, boolean afterLand) {
        if (!afterLand) {
            opaque.reflection().clear();
            opaque.reflection().clearDepth();
        }
        opaque.reflection().begin(Blend.REPLACE, Depth.WRITE);
        draw(
                "MIRRORED",
                view,
                Facing.BACK,
                placed -> !placed.isTranslucent()
                        && placed.apparentSize() > MIN_REFLECTED_PIXELS * view.pixelAngle()
                        && placed.isReflectedIn(view));
    }

    /** Draws the instances and their shadows into the opaque targets, clearing those first if there is no land. */
    Shore drawOpaque(View view, OpaqueTargets opaque, boolean afterLand, Optional<Shore> shore) {
        if (!afterLand) {
            opaque.surfaces().clear();
            opaque.surfaces().clearDepth();
        } else if (shadows.isPresent()) {
            opaque.colour().begin(Blend.OVER, Depth.IGNORE);
            Optional<IslandShadow> shade = placements.stream()
                    .max(Comparator.comparingDouble(PlacedInstance::apparentSize))
                    .flatMap(PlacedInstance::islandShadow);
            Program program =
                    resources.shadowOnLand.get(shade.map(IslandShadow::variant).orElse(Program.PLAIN));
            shade.ifPresent(program::with);
            program.with(view)
                    .with(lighting)
                    .with(shadows.get())
                    .set("opaqueRanges", opaque.ranges())
                    .drawScreen();
        }
        opaque.surfaces().begin(Blend.REPLACE, Depth.WRITE);
        draw(shadowVariant(), view, Facing.FRONT, placed -> !placed.isTranslucent() && placed.isVisibleIn(view));
        return new Shore(
                shore.map(Shore::seabed).orElse(resources.openSea),
                opaque.colour().texture(),
                opaque.ranges(),
                opaque.reflection().texture(),
                shadows.map(cast -> cast.and(program -> program.set("reflectionDepths", opaque.reflectionDepth()))));
    }

    /** Draws translucent instances over the sea and sky. A depth prepass leaves only each one's nearest surface. */
    void drawTranslucent(View view, SceneBuffers scene) {
        List<PlacedInstance> translucent = placements.stream()
                .filter(placing -> placing.isTranslucent() && placing.isVisibleIn(view))
                .sorted(Comparator.comparingDouble(placing -> -placing.centreM().length()))
                .toList();
        for (PlacedInstance placed : translucent) {
            scene.radiance().begin(Blend.OVER, Depth.WRITE);
            draw("TRANSLUCENT", view.and(program -> program.set("opacity", 0)), Facing.FRONT, List.of(placed));
            scene.radiance().begin(Blend.OVER, Depth.EQUAL);
            draw(
                    "TRANSLUCENT",
                    view.and(program -> program.set("opacity", placed.instance().opacity())),
                    Facing.FRONT,
                    List.of(placed));
        }
    }

    /** Blends the rigging over everything behind it. */
    void drawWires(View view, SceneBuffers scene) {
        scene.radiance().begin(Blend.OVER, Depth.TEST);
        draw(
                (WIRE + " " + shadowVariant()).strip(),
                view,
                Facing.FRONT,
                placed -> !placed.isTranslucent() && placed.isVisibleIn(view));
    }

    /** Draws the instances' shading normals over the sea's and land's. Translucent ones count, as in the depth. */
    void drawNormals(View view, SceneBuffers scene, Target normals) {
        normals.begin(Blend.REPLACE, Depth.IGNORE);
        placements.stream().filter(placed -> placed.isVisibleIn(view)).forEach(placed -> {
            for (GpuModel.GpuPrimitive part : placed.model().parts) {
                Program program = resources
                        .normals
                        .get("AOV_NORMAL", part.variant())
                        .with(view)
                        .with(part.material())
                        .set("sceneDepths", scene.depth())
                        .storage(0, resources.joints);
                part.draw(program.with(placed), Facing.FRONT);
            }
        });
    }

    private String shadowVariant() {
        return shadows.isPresent() ? ActorShadows.VARIANT : Program.PLAIN;
    }

    private void draw(String pass, Uniforms view, Facing facing, Predicate<PlacedInstance> wanted) {
        draw(pass, view, facing, placements.stream().filter(wanted).toList());
    }

    private void draw(String pass, Uniforms view, Facing facing, List<PlacedInstance> chosen) {
        Map<Batch, List<PlacedInstance>> batches = chosen.stream()
                .collect(Collectors.groupingBy(
                        placed -> new Batch(placed.model(), placed.islandShadow()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        batches.forEach((batch, members) -> {
            for (GpuModel.GpuPrimitive part : batch.model().parts) {
                if (part.wire() != pass.startsWith(WIRE)) {
                    continue;
                }
                Program program = resources
                        .surface
                        .get(
                                pass,
                                part.variant(),
                                batch.shade().map(IslandShadow::variant).orElse(Program.PLAIN))
                        .with(view)
                        .with(lighting)
                        .with(part.material())
                        .storage(0, resources.joints);
                shadows.ifPresent(program::with);
                batch.shade().ifPresent(program::with);
                members.forEach(placed -> part.draw(program.with(placed), facing));
            }
        });
    }
}
