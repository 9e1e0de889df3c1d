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
import spindrift.engine.render.CastShadows;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Shore;
import spindrift.engine.render.Solids;
import spindrift.engine.render.View;
import spindrift.terrain.render.LandShade;

/** The model instances in one view. Its methods are its passes, in the order that they run. */
final class FigureInstant {
    /** An instance whose radius is under this many pixels has no reflection. */
    private static final double LEAST_REFLECTED_PIXELS = 2;

    private static final String WIRE = "WIRE";

    /** Instances that can be drawn with one setup of a program. */
    private record Batch(FigureModel model, Optional<LandShade> shade) {}

    private final FigureParts parts;
    private final List<FigurePlacing> placings;
    private final Lighting lighting;
    private final Optional<CastShadows> shadows;

    FigureInstant(FigureParts parts, List<FigurePlacing> placings, Lighting lighting, Optional<CastShadows> shadows) {
        this.parts = parts;
        this.placings = placings;
        this.lighting = lighting;
        this.shadows = shadows;
    }

    /** Adds the instances to the planar reflection, clearing it first if the land drew none. */
    void drawMirror(View view, Solids solids, boolean afterLand) {
        if (!afterLand) {
            solids.mirror().clear();
            solids.mirror().clearDepth();
        }
        solids.mirror().begin(Blend.REPLACE, Depth.WRITE);
        draw(
                "MIRRORED",
                view,
                Facing.BACK,
                placing -> !placing.isGhost()
                        && placing.apparentSize() > LEAST_REFLECTED_PIXELS * view.pixelAngle()
                        && placing.isReflectedFor(view));
    }

    /** Draws the instances and their shadows into the opaque targets, clearing those first if there is no land. */
    Shore drawSolids(View view, Solids solids, boolean afterLand, Optional<Shore> shore) {
        if (!afterLand) {
            solids.surfaces().clear();
            solids.surfaces().clearDepth();
        } else if (shadows.isPresent()) {
            solids.lit().begin(Blend.OVER, Depth.IGNORE);
            Optional<LandShade> shade = placings.stream()
                    .max(Comparator.comparingDouble(FigurePlacing::apparentSize))
                    .flatMap(FigurePlacing::shade);
            Program program =
                    parts.shadowOnLand.get(shade.map(LandShade::variant).orElse(Program.PLAIN));
            shade.ifPresent(program::with);
            program.with(view)
                    .with(lighting)
                    .with(shadows.get())
                    .set("solidRanges", solids.ranges())
                    .drawScreen();
        }
        solids.surfaces().begin(Blend.REPLACE, Depth.WRITE);
        draw(shadowVariant(), view, Facing.FRONT, placing -> !placing.isGhost() && placing.isSeenBy(view));
        return new Shore(
                shore.map(Shore::seabed).orElse(parts.openSea),
                solids.lit().texture(),
                solids.ranges(),
                solids.mirror().texture(),
                shadows.map(cast -> cast.and(program -> program.set("mirrorDepths", solids.mirrorDepths()))));
    }

    /** Draws translucent instances over the sea and sky. A depth prepass leaves only each one's nearest surface. */
    void drawGhosts(View view, SceneBuffers scene) {
        List<FigurePlacing> ghosts = placings.stream()
                .filter(placing -> placing.isGhost() && placing.isSeenBy(view))
                .sorted(Comparator.comparingDouble(placing -> -placing.middleM().length()))
                .toList();
        for (FigurePlacing ghost : ghosts) {
            scene.radiance().begin(Blend.OVER, Depth.WRITE);
            draw("GHOST", view.and(program -> program.set("opacity", 0)), Facing.FRONT, List.of(ghost));
            scene.radiance().begin(Blend.OVER, Depth.EQUAL);
            draw(
                    "GHOST",
                    view.and(program -> program.set("opacity", ghost.figure().opacity())),
                    Facing.FRONT,
                    List.of(ghost));
        }
    }

    /** Blends the rigging over everything behind it. */
    void drawWires(View view, SceneBuffers scene) {
        scene.radiance().begin(Blend.OVER, Depth.TEST);
        draw(
                (WIRE + " " + shadowVariant()).strip(),
                view,
                Facing.FRONT,
                placing -> !placing.isGhost() && placing.isSeenBy(view));
    }

    /** Draws the instances' shading normals over the sea's and land's. Translucent ones count, as in the depth. */
    void drawNormals(View view, SceneBuffers scene, Target normals) {
        normals.begin(Blend.REPLACE, Depth.IGNORE);
        placings.stream().filter(placing -> placing.isSeenBy(view)).forEach(placing -> {
            for (FigureModel.Part part : placing.model().parts) {
                Program program = parts.normals
                        .get(part.variant())
                        .with(view)
                        .with(part.material())
                        .set("sceneDepths", scene.depth())
                        .storage(0, parts.joints);
                part.draw(program.with(placing), Facing.FRONT);
            }
        });
    }

    private String shadowVariant() {
        return shadows.isPresent() ? CastShadows.VARIANT : Program.PLAIN;
    }

    private void draw(String pass, Uniforms view, Facing facing, Predicate<FigurePlacing> wanted) {
        draw(pass, view, facing, placings.stream().filter(wanted).toList());
    }

    private void draw(String pass, Uniforms view, Facing facing, List<FigurePlacing> chosen) {
        Map<Batch, List<FigurePlacing>> batches = chosen.stream()
                .collect(Collectors.groupingBy(
                        placing -> new Batch(placing.model(), placing.shade()),
                        LinkedHashMap::new,
                        Collectors.toList()));
        batches.forEach((batch, members) -> {
            for (FigureModel.Part part : batch.model().parts) {
                if (part.wire() != pass.startsWith(WIRE)) {
                    continue;
                }
                Program program = parts.surface
                        .get(
                                pass,
                                part.variant(),
                                batch.shade().map(LandShade::variant).orElse(Program.PLAIN))
                        .with(view)
                        .with(lighting)
                        .with(part.material())
                        .storage(0, parts.joints);
                shadows.ifPresent(program::with);
                batch.shade().ifPresent(program::with);
                members.forEach(placing -> part.draw(program.with(placing), facing));
            }
        });
    }
}
