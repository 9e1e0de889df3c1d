package spindrift.world.render;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Aov;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Facing;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.ActorShadows;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.View;
import spindrift.terrain.render.IslandShadow;

/** The model instances at one instant. */
final class PreparedModels implements PreparedFeature {
    private static final Variants SURFACE = new Variants("world/model.vert", "world/model.frag");
    private static final Variants AOV = new Variants("world/model.vert", "world/model_aov.frag");
    private static final Variants SHADOW_ON_LAND = Variants.screen("world/shadow_on_land.frag");

    /** An instance whose radius is under this many pixels has no reflection. */
    private static final double MIN_REFLECTED_PIXELS = 2;

    private static final String WIRE = "WIRE";

    /** Instances that can be drawn with one setup of a program. */
    private record ModelBatch(GpuModel model, Optional<IslandShadow> islandShadow) {}

    private final ModelFeature feature;
    private final List<ModelInstance> instances;
    private List<PlacedInstance> placements = List.of();
    private Optional<ActorShadows> shadows = Optional.empty();

    PreparedModels(ModelFeature feature, List<ModelInstance> instances) {
        this.feature = feature;
        this.instances = instances;
    }

    @Override
    public void draw(RenderPhase phase, RenderContext context) {
        View view = context.view();
        switch (phase) {
            case SHADOW -> {
                placements = feature.place(instances, view.eyeM());
                placements.forEach(placed -> context.addSurfaceBounds(placed.bounds()));
                shadows = feature.shadowAtlas.draw(placements, view, context.lighting());
                context.opaque().setActorShadows(shadows);
            }
            case REFLECTION -> {
                context.opaque().beginReflection();
                double minSize = MIN_REFLECTED_PIXELS * view.pixelAngle();
                Predicate<PlacedInstance> seen =
                        placed -> placed.apparentSize() > minSize && placed.isReflectedIn(view);
                drawBatches("MIRRORED", inputs(context), Facing.BACK, opaque(seen));
            }
            case OPAQUE -> {
                shadows.filter(any -> !context.opaque().isEmpty()).ifPresent(atlas -> drawShadowOnLand(atlas, context));
                context.opaque().beginSurfaces();
                drawOpaque(Program.PLAIN, context);
            }
            case SKY -> drawTranslucent(context);
            case TRANSPARENT -> {
                context.buffers().radiance().begin(Blend.OVER, Depth.TEST);
                drawOpaque(WIRE, context);
            }
            default -> {}
        }
    }

    @Override
    public void drawShadowCasters(RenderContext context, View light, double rangeM) {
        feature.shadowAtlas.drawCasters(placements, light, light.eyeM().minus(context.view().eyeM()), rangeM);
    }

    /** Draws the instances' part of an AOV. Translucent ones count, as they do in the depth. */
    @Override
    public void drawAov(Aov aov, RenderContext context, Target target) {
        target.begin(Blend.REPLACE, Depth.IGNORE);
        placements.stream().filter(placed -> placed.isVisibleIn(context.view())).forEach(placed -> {
            for (GpuModel.GpuPrimitive part : placed.model().parts) {
                Program program = AOV.get(aov.variant(), part.variant())
                        .with(context.view())
                        .with(part.material())
                        .set("sceneDepths", context.buffers().depth())
                        .set("joints", feature.joints);
                part.draw(program.with(placed), Facing.FRONT);
            }
        });
    }

    /** Darkens the opaque surfaces that earlier features drew. */
    private void drawShadowOnLand(ActorShadows atlas, RenderContext context) {
        context.opaque().beginDecals();
        Optional<IslandShadow> island = placements.stream()
                .max(Comparator.comparingDouble(PlacedInstance::apparentSize))
                .flatMap(PlacedInstance::islandShadow);
        Program program = SHADOW_ON_LAND.get(variantOf(island));
        island.ifPresent(program::with);
        program.with(inputs(context)).with(atlas);
        program.set("opaqueRanges", context.opaque().ranges()).drawScreen();
    }

    /** Draws the visible opaque instances: their rigging if the variant is {@link #WIRE}, and otherwise the rest. */
    private void drawOpaque(String variant, RenderContext context) {
        String pass = (variant + " " + (shadows.isPresent() ? ActorShadows.VARIANT : Program.PLAIN)).strip();
        drawBatches(pass, inputs(context), Facing.FRONT, opaque(placed -> placed.isVisibleIn(context.view())));
    }

    /** Draws translucent instances over the sea and sky. A depth prepass leaves only each one's nearest surface. */
    private void drawTranslucent(RenderContext context) {
        placements.stream()
                .filter(placed -> placed.isTranslucent() && placed.isVisibleIn(context.view()))
                .sorted(Comparator.comparingDouble(placed -> -placed.centreM().length()))
                .forEachOrdered(placed -> {
                    drawTranslucent(placed, 0, Depth.WRITE, context);
                    drawTranslucent(placed, placed.instance().opacity(), Depth.EQUAL, context);
                });
    }

    private void drawTranslucent(PlacedInstance placed, double opacity, Depth depth, RenderContext context) {
        context.buffers().radiance().begin(Blend.OVER, depth);
        Uniforms inputs = inputs(context).and(program -> program.set("opacity", opacity));
        drawBatches("TRANSLUCENT", inputs, Facing.FRONT, Stream.of(placed));
    }

    private Stream<PlacedInstance> opaque(Predicate<PlacedInstance> wanted) {
        return placements.stream().filter(placed -> !placed.isTranslucent() && wanted.test(placed));
    }

    private static Uniforms inputs(RenderContext context) {
        return context.view().and(context.lighting());
    }

    private static String variantOf(Optional<IslandShadow> shadow) {
        return shadow.map(IslandShadow::variant).orElse(Program.PLAIN);
    }

    private void drawBatches(String pass, Uniforms inputs, Facing facing, Stream<PlacedInstance> chosen) {
        Map<ModelBatch, List<PlacedInstance>> batches = chosen.collect(Collectors.groupingBy(
                placed -> new ModelBatch(placed.model(), placed.islandShadow()),
                LinkedHashMap::new,
                Collectors.toList()));
        batches.forEach((batch, members) -> {
            for (GpuModel.GpuPrimitive part : batch.model.parts) {
                if (part.source().wire() != pass.startsWith(WIRE)) {
                    continue;
                }
                Program program = SURFACE.get(pass, part.variant(), variantOf(batch.islandShadow))
                        .with(inputs)
                        .with(part.material())
                        .set("joints", feature.joints);
                shadows.ifPresent(program::with);
                batch.islandShadow.ifPresent(program::with);
                members.forEach(placed -> part.draw(program.with(placed), facing));
            }
        });
    }
}
