package spindrift.world.render;

import java.nio.file.Path;
import org.jspecify.annotations.Nullable;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.PendingFrame;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.post.Developer;
import spindrift.engine.render.CameraView;
import spindrift.engine.render.Lighting;
import spindrift.ocean.render.SeaRenderer;
import spindrift.sky.render.SkyRenderer;
import spindrift.sky.weather.Sky;
import spindrift.world.state.FrameState;
import spindrift.world.state.Sample;

/** Renders frames on the thread that opened its context. Nothing that it keeps between frames changes a pixel. */
public final class WorldRenderer implements AutoCloseable {
    private final GlScope scope = new GlScope();
    private final GlContext context;
    private final SkyRenderer sky;
    private final SeaRenderer sea;
    private @Nullable Canvas canvas;

    /** {@code cacheFolder} keeps what is slow to bake. It need not exist. */
    public WorldRenderer(GlContext context, Path cacheFolder) {
        this.context = context;
        sky = new SkyRenderer(scope);
 sea = new SeaRenderer(scope, new BakeCache(cacheFolder));
    }

    public Frame render(FrameState state, RenderSettings settings) {
        return submit(state, settings).await();
    }

    /** Starts a frame. The next may be submitted before this one is awaited, on the same thread. */
    public PendingFrame submit(FrameState state, RenderSettings settings) {
        Canvas target = canvasFor(settings);
        for (Sample sample : state.samples()) {
SeaRenderer.Instant water = sea.simulate(sample.seed(), sample.sea(), sample.clocks().actionS());
            Lighting lighting = sky.light(
                    new Sky(
                            sample.seed(),
                            sample.locationM(),
                            sample.clocks().skyS(),
                            sample.weather(),
                            sample.windRunM(),
                            sample.bolts()),
                    sample.camera().position());
            for (int i = 0; i < settings.samples(); i++) {
                CameraView view = new CameraView(
                        sample.locationM(),
                        sample.camera(),
                        settings.size(),
                        Developer.jitterPx(i, settings.samples()));
                target.buffers().surface().clearDepth();
                water.drawSurface(view, settings.quality(), target.buffers());
 water.shade(view, lighting, target.buffers());
sky.draw(view, lighting, target.buffers());
                target.developer().add(target.buffers(), sample.weight() / settings.samples());
            }
        }
        PendingFrame frame = target.developer().develop(state.grade().exposureStops());
        context.checkErrors();
        return frame;
    }

    private Canvas canvasFor(RenderSettings settings) {
        if (canvas == null || !canvas.settings().equals(settings)) {
            closeCanvas();
            canvas = Canvas.create(context, settings);
        }
        return canvas;
    }

    private void closeCanvas() {
        if (canvas != null) {
            canvas.scope().close();
            canvas = null;
        }
    }

    @Override
    public void close() {
        closeCanvas();
        scope.close();
    }
}
