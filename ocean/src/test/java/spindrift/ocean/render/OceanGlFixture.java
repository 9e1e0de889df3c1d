package spindrift.ocean.render;

import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import spindrift.core.cache.BakeCache;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Rgb;
import spindrift.core.math.Tiling;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.render.FlashLevel;
import spindrift.engine.render.Flashes;
import spindrift.engine.render.Haze;
import spindrift.engine.render.Lighting;
import spindrift.engine.render.NightLighting;
import spindrift.engine.render.PreparedFeature;
import spindrift.engine.render.RenderContext;
import spindrift.engine.render.RenderPhase;
import spindrift.engine.render.Shore;
import spindrift.engine.render.SkyMapView;
import spindrift.engine.render.View;
import spindrift.engine.render.ViewTargets;
import spindrift.ocean.foam.FoamTick;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.ocean.wake.Wake;

/** A base class for GL tests of the sea. They share a context and a renderer, and each has its own scope. */
@Tag("gl")
abstract class OceanGlFixture {
    private static final BakeCache CACHE =
            new BakeCache(Path.of(System.getProperty("spindrift.root"), "target/test-cache/bakes"));

    /** Both last until the tests' process ends. */
    private static final GlContext CONTEXT = GlContext.open(DeviceChoice.AUTO);

    private static final SeaRenderer RENDERER = new SeaRenderer(new GlScope(), CACHE);

    final GlScope scope = new GlScope();

    @AfterEach
    void close() {
        CONTEXT.checkErrors();
        scope.close();
    }

    ViewTargets targets(int width, int height, Quality quality) {
        RenderSettings settings = RenderSettings.of(new FrameSize(width, height), quality);
        return ViewTargets.create(scope, settings, Target.of(scope, 1, 1, Format.RGBA16F));
    }

    /** Returns a simulated sea, which is valid until the next call. */
    PreparedFeature simulate(long seed, SeaSnapshot snapshot, double actionS, Wake... wakes) {
        PreparedFeature sea = RENDERER.prepare(seed, snapshot, List.of(wakes), actionS);
        sea.draw(RenderPhase.SIMULATE, context(targets(1, 1, Quality.DRAFT), new SkyMapView(Vec2.ZERO)));
        return sea;
    }

    /** Clears the targets and draws the water phase. Returns its context, for later phases. */
    static RenderContext drawWater(
            PreparedFeature sea, ViewTargets targets, View view, Lighting lighting, Optional<Shore> shore) {
        RenderContext context = context(targets, view);
        context.setLighting(lighting);
        context.setShore(shore);
        targets.buffers().clear();
        targets.buffers().radiance().clear();
        sea.draw(RenderPhase.WATER, context);
        return context;
    }

    /** Returns the radiance that one later phase draws over black, as four floats per pixel. */
    static float[] drawAlone(PreparedFeature sea, RenderPhase phase, RenderContext context) {
        context.buffers().radiance().clear();
        sea.draw(phase, context);
        context.translucent().flush();
        return context.buffers().radiance().texture().download();
    }

    private static RenderContext context(ViewTargets targets, View view) {
        return new RenderContext(targets, view, FlashLevel.DARK, pass -> {});
    }

    static FoamTimeline steadyTimeline(SeaState state, double actionS) {
        Vec2 windMps = Vec2.ofBearing(state.windFromDeg() + 180).times(state.windSpeedMps());
        return FoamTimeline.at(actionS, index -> new FoamTick(index, state, windMps.times(FoamTick.actionS(index))));
    }

    static FoamTimeline lastTicks(FoamTimeline past, int count) {
        return new FoamTimeline(
                past.ticks().subList(past.ticks().size() - count, past.ticks().size()));
    }

    /** Returns even light from the whole sky, with no sun and no haze. */
    Lighting skylight(double radiance) {
        return lighting(radiance, Rgb.BLACK);
    }

    /** Returns the light of a sun 45° high in the north, in a black sky. */
    Lighting sunlight() {
        return lighting(0, Rgb.WHITE);
    }

    private Lighting lighting(double radiance, Rgb sunlight) {
        Texture even = Texture.of(
                scope, Format.RGBA16F, 1, 1, new float[] {(float) radiance, (float) radiance, (float) radiance, 1});
        Texture clear = Texture.of(scope, Format.RGBA16F, 1, 1, new float[] {1, 1, 1, 1});
        return new Lighting(
                Vec3.ofBearing(0, 45),
                sunlight,
                Rgb.BLACK,
                Rgb.WHITE.times(radiance),
                NightLighting.DAY,
                new Haze(even, 0, Rgb.BLACK, 0, 0, new Vec3(1, 1, 1)),
                new Flashes(List.of(), Vec3.ZERO, Optional.empty()),
                even,
                clear,
                Tiling.square(Vec2.ZERO, 1),
                0,
                0,
                List.of(),
                Optional.empty());
    }
}
