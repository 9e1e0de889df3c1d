package spindrift.world.render;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spindrift.core.cache.BakeCache;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.TaskListener;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.post.PostProcessor;
import spindrift.film.timeline.Grade;
import spindrift.ocean.render.SeaRenderer;
import spindrift.ocean.wake.Wake;
import spindrift.sky.render.SkyRenderer;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.render.GpuEroder;
import spindrift.terrain.render.LandRenderer;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Renders frames on the thread that opened its context. Nothing that it keeps between frames changes a pixel. */
public final class WorldRenderer implements AutoCloseable {
    /** The resources that depend on the settings, and are recreated when those change. */
    private record SizedResources(GlScope scope, ViewTargets canvas, FlashLimiter meter, PostProcessor developer) {}

    private final GlScope scope = new GlScope();
    private final GlContext context;
    private final SkyRenderer sky;
    private final SeaRendererPool seas;
    private final LandRenderer land;
    private final ModelRenderer figures = new ModelRenderer(scope);
    private final SmokeRenderer smoke = new SmokeRenderer(scope);
    private final OverlayRenderer overlays = new OverlayRenderer(scope);
    private @Nullable SizedResources sized;
    private Consumer<String> passEnded = pass -> {};

    /** Creates a renderer. {@code cacheFolder} stores slow bakes, and need not exist. */
    public WorldRenderer(GlContext context, Path cacheFolder) {
        this(context, cacheFolder, TaskListener.NONE);
    }

    /** Creates a renderer that reports the islands which a frame has to cook. */
    public WorldRenderer(GlContext context, Path cacheFolder, TaskListener watcher) {
        this.context = context;
        BakeCache cache = new BakeCache(cacheFolder.resolve("bakes"));
        sky = new SkyRenderer(scope, cache);
        seas = new SeaRendererPool(() -> new SeaRenderer(scope, cache));
        land = new LandRenderer(
                scope,
                cache,
                new IslandCooker(IslandCooker.cacheIn(cacheFolder), GpuEroder.fastestOn(context.device()), watcher));
    }

    /** Turns on profiling: after each pass, the renderer waits for the device and reports the pass's name. */
    public void profile(Consumer<String> passEnded) {
        this.passEnded = pass -> {
            context.finish();
            passEnded.accept(pass);
        };
    }

    public Frame render(WorldState state, RenderSettings settings) {
        return submit(state, settings).await();
    }

    /** Starts a frame. The next may be submitted before this one is awaited, on the same thread. */
    public PendingFrame submit(WorldState state, RenderSettings settings) {
        return submit(state, settings, () -> {});
    }

    /** Starts a frame, running a checkpoint after each sample. It may throw to cancel, if no other frame is pending. */
    public PendingFrame submit(WorldState state, RenderSettings settings, Runnable checkpoint) {
        SizedResources current = sizedFor(settings);
        boolean drawn = false;
        try {
            PendingFrame frame = draw(state, current, checkpoint);
            drawn = true;
            return frame;
        } finally {
            if (!drawn) {
                // The post-processor holds a partial sum, which must not reach the next frame.
                closeSized();
            }
        }
    }

    private PendingFrame draw(WorldState state, SizedResources current, Runnable checkpoint) {
        RenderSettings settings = current.canvas.settings();
        releaseUnneeded(state, current.canvas);
        Iterator<SeaRenderer> sea = seas.of(state.samples()).iterator();
        int leading = state.representativeSample();
        for (int index = 0; index < state.samples().size(); index++) {
            SceneSnapshot sample = state.samples().get(index);
            RenderPipeline stage = RenderPipeline.set(sample, sea.next(), sky, land, figures, smoke, passEnded);
            double weight = sample.weight() / stage.jitters(settings);
            stage.film(
                    current.canvas,
                    current.meter.limit(stage, state.grade()),
                    () -> {
                        current.developer.add(current.canvas.buffers(), weight, sample.camera());
                        checkpoint.run();
                    },
                    index == leading
                            ? normals -> current.developer.writeGeometryAovs(current.canvas.buffers(), normals)
                            : normals -> {});
            stage.addGlare(current.canvas, current.developer.glare());
            passEnded.accept("glare");
        }
        Grade grade = state.grade();
        Runnable overlay = overlays.prepare(state.overlays(), settings.size());
        PendingFrame frame =
                current.developer.finishFrame(grade.exposureStops(), grade.treatment(), grade.fade(), overlay);
        passEnded.accept("develop");
        context.checkErrors();
        return frame;
    }

    /** Replays a snapshot's foam without drawing, so that a long history can be simulated in short steps. */
    public void replayFoam(SceneSnapshot sample) {
        seas.of(List.of(sample))
                .get(0)
                .simulate(sample.seed(), sample.sea(), sample.clocks().actionS());
        context.checkErrors();
    }

    /** Frees what this frame does not need, so that a film's peak memory is that of its largest shot. */
    private void releaseUnneeded(WorldState state, ViewTargets canvas) {
        if (state.samples().stream().allMatch(sample -> sample.islands().isEmpty())) {
            land.releaseIslands();
        }
        if (state.samples().stream()
                .allMatch(sample -> sample.drawList().itemsOf(Wake.class).isEmpty())) {
            canvas.buffers().wakes().release();
        }
    }

    private SizedResources sizedFor(RenderSettings settings) {
        FrameSize size = settings.size();
        context.device().requireRoomFor(size);
        if (sized == null || !sized.canvas.settings().equals(settings)) {
            closeSized();
            GlScope own = new GlScope();
            sized = new SizedResources(
                    own,
                    ViewTargets.create(own, settings),
                    new FlashLimiter(own, size),
                    new PostProcessor(own, settings));
        }
        return sized;
    }

    private void closeSized() {
        if (sized != null) {
            sized.scope.close();
            sized = null;
        }
    }

    @Override
    public void close() {
        closeSized();
        scope.close();
    }
}
