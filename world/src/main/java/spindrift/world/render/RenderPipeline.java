package spindrift.world.render;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.model.SmokePuff;
import spindrift.core.camera.LensSample;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec2;
import spindrift.engine.gl.Scissor;
import spindrift.engine.gl.Target;
import spindrift.engine.post.PostProcessor;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.SceneBuffers;
import spindrift.engine.render.Shore;
import spindrift.engine.render.View;
import spindrift.ocean.render.SeaRenderer;
import spindrift.ocean.wake.Wake;
import spindrift.sky.render.PreparedSky;
import spindrift.sky.render.SkyLayers;
import spindrift.sky.render.SkyRenderer;
import spindrift.terrain.render.FoliageWind;
import spindrift.terrain.render.LandRenderer;
import spindrift.terrain.render.PreparedLand;
import spindrift.world.state.SceneSnapshot;

/** One sample's sea, sky and land, ready to be filmed. */
record RenderPipeline(
        SceneSnapshot sample,
        SeaRenderer.PreparedSea sea,
        PreparedSky sky,
        LandRenderer land,
        ModelRenderer figures,
        SmokeRenderer smoke,
        Consumer<String> ended) {
    /** {@code ended} is told the name of each pass after it. */
    static RenderPipeline set(
            SceneSnapshot sample,
            SeaRenderer sea,
            SkyRenderer sky,
            LandRenderer land,
            ModelRenderer figures,
            SmokeRenderer smoke,
            Consumer<String> ended) {
        SeaRenderer.PreparedSea waves = sea.simulate(
                sample.seed(),
                sample.sea(),
                sample.drawList().itemsOf(Wake.class),
                sample.clocks().actionS());
        ended.accept("waves and foam");
        PreparedSky heavens = sky.prepare(sample.seed(), sample.clocks(), sample.sky(), sample.eyeM());
        ended.accept("sky light");
        return new RenderPipeline(sample, waves, heavens, land, figures, smoke, ended);
    }

    /** Leaves the picture on the canvas. */
    void film(ViewTargets canvas, FlashLevel flash) {
        film(canvas, flash, () -> {}, normals -> {});
    }

    /**
     * The passes of a picture, in order.
     *
     * @param shaded is run each time that the canvas holds one of its samples
     * @param central is run after it for the sample nearest the pixels' centres, with a way to fill a target with normals
     */
    void film(ViewTargets canvas, FlashLevel flash, Runnable shaded, Consumer<Consumer<Target>> central) {
        RenderSettings settings = canvas.settings();
        SceneBuffers buffers = canvas.buffers();
        SkyLayers layers = canvas.layers();
        Lighting lighting = sky.computeLighting(flash.light());
        sky.drawLayers(view(canvas, Vec2.ZERO), settings.quality(), lighting, layers);
        ended.accept("clouds");
        Optional<PreparedLand> islands = land.prepare(sample.islands(), view(canvas, Vec2.ZERO), lighting, breeze());
        islands.ifPresent(seen -> seen.drawReflection(view(canvas, Vec2.ZERO), canvas.land()));
        Optional<PreparedModels> cast = figures.prepare(
                sample.drawList().itemsOf(ModelInstance.class), view(canvas, Vec2.ZERO), lighting, islands);
        cast.ifPresent(seen -> seen.drawReflection(
                view(canvas, Vec2.ZERO),
                canvas.land().opaque(),
                islands.filter(PreparedLand::isReflected).isPresent()));
        ended.accept("shadows and mirror");
        List<Vec2> jittersPx = jittersPx(settings);
        Vec2 leastPx = Collections.min(jittersPx, Comparator.comparingDouble(Vec2::length));
        for (Vec2 jitterPx : jittersPx) {
            View view = view(canvas, jitterPx);
            Optional<Scissor> speck = islands.filter(any -> cast.isEmpty()).flatMap(seen -> seen.distantBounds(view));
            Consumer<Runnable> overLand =
                    speck.<Consumer<Runnable>>map(part -> part::clip).orElse(Runnable::run);
            speck.ifPresent(part -> part.clip(() -> drawSolids(view, canvas, islands, cast)));
            Optional<Shore> shore = speck.isPresent() ? Optional.empty() : drawSolids(view, canvas, islands, cast);
            ended.accept("solids");
            buffers.clear();
            sea.drawSurface(view, settings.quality(), shore, buffers);
            ended.accept("sea surface");
            sea.shade(view, settings.samples(), lighting, shore, buffers);
            ended.accept("sea shading");
            if (islands.isPresent() || cast.isPresent()) {
                overLand.accept(() -> land.composite(view, settings.samples(), lighting, canvas.land(), buffers));
            }
            ended.accept("solids");
            drawAir(view, canvas, lighting, flash, shore, cast);
            shaded.run();
            ended.accept("accumulate");
            if (jitterPx.equals(leastPx)) {
                central.accept(normals -> {
                    sea.drawNormals(view, settings.samples(), lighting, shore, buffers, normals);
                    overLand.accept(
                            () -> islands.ifPresent(seen -> seen.drawNormals(view, canvas.land(), buffers, normals)));
                    cast.ifPresent(seen -> seen.drawNormals(view, buffers, normals));
                });
            }
        }
    }

    private void drawAir(
            View view,
            ViewTargets canvas,
            Lighting lighting,
            FlashLevel flash,
            Optional<Shore> shore,
            Optional<PreparedModels> cast) {
        SceneBuffers buffers = canvas.buffers();
        SkyLayers layers = canvas.layers();
        sky.drawBackground(view, layers, buffers);
        ended.accept("sky");
        cast.ifPresent(seen -> seen.drawTranslucent(view, buffers));
        sky.drawVolumetrics(view, layers, buffers);
        sky.drawBolts(view, flash.bolts(), layers, buffers);
        cast.ifPresent(seen -> seen.drawWires(view, buffers));
        sea.drawSpray(view, lighting, shore, buffers);
        smoke.draw(sample.drawList().itemsOf(SmokePuff.class), view, lighting, buffers);
        sky.drawInFront(view, lighting, layers, buffers);
        sea.drawUnderwater(view, canvas.settings().samples(), lighting, shore, buffers);
        ended.accept("air and spray");
    }

    private List<Vec2> jittersPx(RenderSettings settings) {
        LensSample glimpse = sample.camera().lensSample();
        int jitters = jitters(settings);
        return IntStream.range(0, jitters)
                .mapToObj(i -> PostProcessor.jitterPx(i * glimpse.count() + glimpse.index(), jitters * glimpse.count()))
                .toList();
    }

    /** The glimpses of a blurred picture share out its jitters. */
    int jitters(RenderSettings settings) {
        int glimpses = sample.camera().lensSample().count();
        return (settings.samples() + glimpses - 1) / glimpses;
    }

    private static Optional<Shore> drawSolids(
            View view, ViewTargets canvas, Optional<PreparedLand> islands, Optional<PreparedModels> cast) {
        Optional<Shore> shore =
                islands.flatMap(seen -> seen.drawOpaque(view, canvas.settings().quality(), canvas.land()));
        return cast.map(seen -> seen.drawOpaque(view, canvas.land().opaque(), islands.isPresent(), shore))
                .or(() -> shore);
    }

    /** Adds the bolts to a canvas that was filmed without them. */
    void addBolts(ViewTargets canvas, double brightness) {
        sky.drawBolts(view(canvas, Vec2.ZERO), brightness, canvas.layers(), canvas.buffers());
    }

    /** Adds what the sun does to the air and the lens in a canvas that was filmed. */
    void addGlare(ViewTargets canvas, Target glare) {
        double weight = sample.weight() * sea.glareFactor();
        sky.addGlare(view(canvas, Vec2.ZERO), weight, canvas.layers(), canvas.buffers(), glare);
    }

    private FoliageWind breeze() {
        double actionS = sample.clocks().actionS();
        return new FoliageWind(sample.weather().windMps(), sample.sea().foam().windRunM(actionS), actionS);
    }

    private View view(ViewTargets canvas, Vec2 jitterPx) {
        return new CameraView(
                sample.locationM(), sample.camera(), canvas.settings().size(), jitterPx);
    }
}
