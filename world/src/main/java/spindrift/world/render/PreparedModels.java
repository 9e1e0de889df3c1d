package spindrift.world.render;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Aov;
import spindrift.core.math.Box;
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

    /** How far a see-through part's back is sorted behind its centre and its front ahead, as a fraction of its size. */
    private static final double SIDE_SORT_OFFSET = 0.005;

    /** A pass over the parts of models. It leaves out whatever is less opaque than {@code minOpacity}. */
    private enum ModelPass {
        SOLID(Program.PLAIN, GpuPrimitive.SOLID_OPACITY),
        REFLECTED("MIRRORED", GpuPrimitive.HALF_OPACITY),
        GHOST("TRANSLUCENT", GpuPrimitive.HALF_OPACITY),
        WIRES("WIRE", 0);

        final String variant;
        final double minOpacity;

        ModelPass(String variant, double minOpacity) {
            this.variant = variant;
            this.minOpacity = minOpacity;
        }

        boolean draws(GpuPrimitive part) {
            return part.isWire() == (this == WIRES) && part.hasOpacityOfAtLeast(minOpacity);
        }
    }

    /** Instances that can be drawn with one setup of a program. */
    private record ModelBatch(GpuModel model, Optional<IslandShadow> islandShadow) {}

    private final ModelFeature feature;
    private final List<ModelInstance> instances;
    private final List<ModelInstance> nextInstances;
    private List<PlacedInstance> placements = List.of();
    private Optional<ActorShadows> shadows = Optional.empty();

    PreparedModels(ModelFeature feature, List<ModelInstance> instances, List<ModelInstance> nextInstances) {
        this.feature = feature;
        this.nextInstances = nextInstances;
        this.instances = instances;
    }

    @Override
    public void draw(RenderPhase phase, RenderContext context) {
        View view = context.view();
        switch (phase) {
            case SHADOW -> {
                placements = feature.place(instances, view);
                placements.forEach(placed -> context.addSurfaceBounds(placed.bounds()));
                shadows = feature.shadowAtlas.draw(placements, view, context.lighting());
                context.opaque().setActorShadows(shadows);
            }
            case REFLECTION -> {
                context.opaque().beginReflection();
                double minSize = MIN_REFLECTED_PIXELS * view.pixelAngle();
                Predicate<PlacedInstance> seen =
                        placed -> placed.apparentSize() > minSize && placed.isReflectedIn(view);
                drawBatches(ModelPass.REFLECTED, Program.PLAIN, inputs(context), opaque(seen));
            }
            case OPAQUE -> {
                shadows.filter(any -> !context.opaque().isEmpty()).ifPresent(atlas -> drawShadowOnLand(atlas, context));
                context.opaque().beginSurfaces();
                drawBatches(
                        ModelPass.SOLID, shadowVariant(), inputs(context), opaque(placed -> placed.isVisibleIn(view)));
            }
            case SKY -> drawTranslucent(context);
            case TRANSPARENT -> {
                drawWires(context);
                opaque(placed -> placed.isVisibleIn(view)).forEach(placed -> queueSeeThrough(placed, context));
            }
            default -> {}
        }
    }

    @Override
    public void drawShadowCasters(RenderContext context, View light, double rangeM) {
        feature.shadowAtlas.drawCasters(
                placements, light, light.eyeM().minus(context.view().eyeM()), rangeM);
    }

    /** Draws the instances' part of an AOV. Ghosts count, as they do in the depth, but IDs get them when they blend. */
    @Override
    public void drawAov(Aov aov, RenderContext context, Target target) {
        List<PlacedInstance> later = aov == Aov.MOTION ? placeNextFrame(context.view()) : placements;
        target.begin(Blend.REPLACE, Depth.IGNORE);
        for (int index = 0; index < placements.size(); index++) {
            PlacedInstance placed = placements.get(index);
            if (!placed.isVisibleIn(context.view()) || (aov == Aov.IDS && placed.isTranslucent())) {
                continue;
            }
            PlacedInstance next = later.get(index);
            ModelPass pass = placed.isTranslucent() ? ModelPass.GHOST : ModelPass.SOLID;
            for (GpuPrimitive part : placed.model().parts) {
                if (aov == Aov.NORMAL || pass.draws(part)) {
                    Program program = AOV.get(aov.variant(), part.vertexVariant(), part.material.variant())
                            .with(context.view())
                            .with(part)
                            .with(feature.poses)
                            .set("solidOpacity", pass.minOpacity)
                            .set("sceneDepths", context.buffers().depth());
                    if (aov == Aov.IDS) {
                        program.with(context.mattes().codeOf(placed.instance()));
                    } else if (aov == Aov.MOTION) {
                        program.with(context.cameraMotion()).setInt("nextPose", next.firstJoint(), next.firstWeight());
                    }
                    part.draw(program, placed, Facing.FRONT);
                }
            }
        }
    }

    /** Uploads the next frame's poses after this frame's, which keep their places in the buffers. */
    private List<PlacedInstance> placeNextFrame(View view) {
        List<PlacedInstance> both = feature.place(
                Stream.concat(instances.stream(), nextInstances.stream()).toList(), view);
        return both.subList(instances.size(), both.size());
    }

    /** Blends parts of some instances over the scene. */
    private static void drawBlended(
            List<PlacedInstance> chosen, RenderContext context, Consumer<List<PlacedInstance>> draw) {
        View view = context.view();
        context.mattes()
                .drawBlended(
                        chosen,
                        PlacedInstance::instance,
                        run -> view.cover(run.stream().map(PlacedInstance::bounds), view.size()),
                        draw);
    }

    private void drawWires(RenderContext context) {
        List<PlacedInstance> rigged = opaque(placed -> placed.isVisibleIn(context.view())
                        && placed.model().parts.stream().anyMatch(GpuPrimitive::isWire))
                .toList();
        Consumer<List<PlacedInstance>> draw = run -> {
            context.buffers().radiance().begin(Blend.OVER, Depth.TEST);
            drawBatches(ModelPass.WIRES, shadowVariant(), inputs(context), run.stream());
        };
        if (context.mattes().hasHoldouts()) {
            // Unsorted, they would be cut by held-out smoke that is far behind them.
            rigged.forEach(placed -> context.translucent()
                    .add(
                            placed.centreM().length() + placed.radiusM(),
                            () -> drawBlended(List.of(placed), context, draw)));
        } else {
            drawBlended(rigged, context, draw);
        }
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

    /** Queues an instance's glass and blended parts. The back of a part goes before whatever is inside it. */
    private void queueSeeThrough(PlacedInstance placed, RenderContext context) {
        placed.model().parts.stream().filter(GpuPrimitive::isSeeThrough).forEach(part -> {
            Box box = part.boundsIn(placed);
            double rangeM = box.at(0.5, 0.5, 0.5).length();
            double offsetM = SIDE_SORT_OFFSET * box.high().distanceTo(box.low());
            if (part.material.source.twoSided()) {
                context.translucent().add(rangeM + offsetM, () -> drawSeeThrough(placed, part, Facing.BACK, context));
            }
            context.translucent().add(rangeM - offsetM, () -> drawSeeThrough(placed, part, Facing.FRONT, context));
        });
    }

    private void drawSeeThrough(PlacedInstance placed, GpuPrimitive part, Facing side, RenderContext context) {
        drawBlended(List.of(placed), context, run -> {
            context.buffers().radiance().begin(Blend.FILTER, Depth.TEST);
            Program program = programFor("SEE_THROUGH " + shadowVariant(), part, placed.islandShadow())
                    .with(inputs(context))
                    .set("solidOpacity", GpuPrimitive.SOLID_OPACITY);
            part.drawSide(program, placed, side);
        });
    }

    private String shadowVariant() {
        return shadows.isPresent() ? ActorShadows.VARIANT : Program.PLAIN;
    }

    /** Draws translucent instances over the sea and sky. A depth prepass leaves only each one's nearest surface. */
    private void drawTranslucent(RenderContext context) {
        placements.stream()
                .filter(placed -> placed.isTranslucent() && placed.isVisibleIn(context.view()))
                .sorted(Comparator.comparingDouble(placed -> -placed.centreM().length()))
                .forEachOrdered(placed -> drawBlended(List.of(placed), context, run -> {
                    drawTranslucent(placed, 0, Depth.WRITE, context);
                    drawTranslucent(placed, placed.instance().opacity(), Depth.EQUAL, context);
                }));
    }

    private void drawTranslucent(PlacedInstance placed, double opacity, Depth depth, RenderContext context) {
        context.buffers().radiance().begin(Blend.OVER, depth);
        Uniforms inputs = inputs(context).and(program -> program.set("opacity", opacity));
        drawBatches(ModelPass.GHOST, Program.PLAIN, inputs, Stream.of(placed));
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

    private void drawBatches(ModelPass pass, String variant, Uniforms inputs, Stream<PlacedInstance> chosen) {
        Map<ModelBatch, List<PlacedInstance>> batches = chosen.collect(Collectors.groupingBy(
                placed -> new ModelBatch(placed.model(), placed.islandShadow()),
                LinkedHashMap::new,
                Collectors.toList()));
        Facing facing = pass == ModelPass.REFLECTED ? Facing.BACK : Facing.FRONT;
        batches.forEach((batch, members) -> batch.model.parts.stream()
                .filter(pass::draws)
                .forEach(part -> {
                    Program program = programFor(pass.variant + " " + variant, part, batch.islandShadow)
                            .with(inputs)
                            .set("solidOpacity", pass.minOpacity);
                    members.forEach(placed -> part.draw(program, placed, facing));
                }));
    }

    private Program programFor(String variant, GpuPrimitive part, Optional<IslandShadow> islandShadow) {
        Program program = SURFACE.get(variant, part.vertexVariant(), part.material.variant(), variantOf(islandShadow))
                .with(part)
                .with(feature.poses);
        shadows.ifPresent(program::with);
        islandShadow.ifPresent(program::with);
        return program;
    }
}
