package spindrift.sky.render;

import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import spindrift.core.math.Box;
import spindrift.core.math.Earth;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Uniforms;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.View;
import spindrift.sky.atmosphere.SkyLighting;
import spindrift.sky.atmosphere.SkyTable;
import spindrift.sky.cloud.BakedLightDirection;
import spindrift.sky.cloud.Cloud;
import spindrift.sky.cloud.CloudField;
import spindrift.sky.state.SkyKey;

/**
 * The clouds that are in front of surfaces. The view's main cloud layer is only a background, so the clouds that may
 * hide the sea, land or a model are drawn again into a second layer, against the scene's depth.
 *
 * @param layer their premultiplied colour, and their range
 */
record FrontClouds(Target layer) {
    private static final Variants SURFACE_RANGES = Variants.screen("sky/surface_ranges.frag");
    private static final Variants COMPOSITE = new Variants("engine/band.vert", "sky/cloud_front.frag");

    /** The furthest that any cloud hangs below its base. */
    private static final double MAX_BELOW_BASE_M = 150;

    /** The sine of the angle below the horizon past which only the second composite draws. */
    private static final double FALLING_SINE = 0.03;

    /**
     * Draws the layer from the context's depth, if any cloud may be in front of a surface. {@code view} has no jitter,
     * because every anti-aliasing sample uses the layer.
     */
    static Optional<FrontClouds> draw(
            SkyRenderer renderer, SkyInstant now, SkyTable.Means ground, View view, RenderContext context) {
        double heightM = now.eyeM().y();
        List<Box> surfaces =
                context.surfaceBounds().stream().filter(view::isVisible).toList();
        double highestM =
                surfaces.stream().mapToDouble(box -> topOf(box, heightM)).reduce(heightM, Math::max);
        Predicate<PlacedCloud> inFront =
                placed -> placed.mayHideSea(heightM) || surfaces.stream().anyMatch(placed::mayHide);
        boolean deck = highestM > SkyLighting.DECK_HEIGHT_M;
        if (!deck
                && renderer.meshes.loadAndPlace(lowerThan(highestM, now), now.eyeM()).stream()
                        .filter(placed -> placed.distanceFade(1) > 0 && view.isVisible(placed.bounds()))
                        .noneMatch(inFront)) {
            return Optional.empty();
        }
        SkyLayers layers = renderer.layers.get(context);
        Target ranges = layers.surfaceRanges.get();
        ranges.fill(
                SURFACE_RANGES.get().with(view).set("depth", context.buffers().depth()));
        List<Cloud> clouds = now.cloudField().around(now.eyeM().flat());
        Vec3 key = now.daylight().cloudKeyDirection();
        Uniforms light = now.cloudLight(ground, renderer.meshes.prepare(clouds, BakedLightDirection.around(key)))
                .and(renderer.noises)
                .and(StormMap.of(now.sky().weather(), now.eyeM().flat()))
                .and(context.lighting().haze());
        CloudLayerTargets targets = new CloudLayerTargets(
                layers.frontClouds.get(),
                layers.scratchFrontClouds,
                Optional.empty(),
                Optional.of(new CloudLayerTargets.Surfaces(ranges.texture(), inFront, deck)));
        CloudRenderer.CloudDetail detail = DrawnSky.detailOf(view, context.settings(), now.daylight());
        renderer.clouds.draw(view, clouds, key, light, context.lighting().flashes(), detail, targets);
        return Optional.of(new FrontClouds(targets.colour()));
    }

    /** Returns the height above the sea of an eye-relative box's top. */
    private static double topOf(Box box, double eyeHeightM) {
        return eyeHeightM
                + box.high().y()
                + Earth.dropM(box.at(0.5, 0, 0.5).flat().length());
    }

    /** Returns the clouds that may reach below a height. Most frames need none, or only the storms'. */
    private static List<Cloud> lowerThan(double heightM, SkyInstant now) {
        double baseM = heightM + MAX_BELOW_BASE_M;
        if (baseM < SkyKey.LOWEST_SCUD_M) {
            return List.of();
        }
        CloudField field = now.cloudField();
        return (baseM < SkyKey.LOWEST_CLOUD_M
                        ? field.stormClouds()
                        : field.around(now.eyeM().flat()).stream())
                .filter(cloud -> cloud.baseM().y() < baseM)
                .toList();
    }

    /** Composites the part of the layer that is above the horizon, which fog and rain then cover. */
    void compositeRising(View view, SceneBuffers buffers) {
        begin(view, buffers)
                .set("second", 0)
                .drawBand(Earth.horizonSine(view.eyeM().y()) - FALLING_SINE, 1);
    }

    /** Composites the rest, which is above all the fog, rain, smoke and spray that it may hide. */
    void compositeFalling(View view, SceneBuffers buffers) {
        begin(view, buffers).set("second", 1).drawBand(-1, 0);
    }

    private Program begin(View view, SceneBuffers buffers) {
        buffers.radiance().beginReadingDepth(Blend.OVER, Depth.SURFACES);
        return COMPOSITE
                .get()
                .with(view)
                .set("clouds", layer.texture(0))
                .set("cloudRanges", layer.texture(1))
                .set("depth", buffers.depth())
                .set("horizonSine", Earth.horizonSine(view.eyeM().y()));
    }
}
