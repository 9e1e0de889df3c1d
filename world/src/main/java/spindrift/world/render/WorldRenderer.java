package spindrift.world.render;

import java.nio.file.Path;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.core.cache.BakeCache;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.TaskListener;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.post.PostProcessor;
import spindrift.engine.render.FlashLevel;
import spindrift.engine.render.ViewTargets;
import spindrift.film.timeline.Grade;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.render.GpuEroder;
import spindrift.terrain.water.Eroder;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Renders frames on the thread that opened its context. Nothing that it keeps between frames changes a pixel. */
public final class WorldRenderer implements AutoCloseable {
    /** The resources that depend on the settings, and are recreated when those change. */
    private record SizedResources(ViewTargets targets, FlashLimiter flashLimiter, PostProcessor post) {}

    private final GlScope scope = new GlScope();
    private final GlContext context;
    private final WorldFeatures features;
    private final OverlayRenderer overlays = new OverlayRenderer(scope);
    private @Nullable SizedResources sized;
    private Consumer<String> passEnded = pass -> {};

    /** Creates a renderer. {@code cacheFolder} stores bakes and cooked islands, and need not exist. */
    public WorldRenderer(GlContext context, Path cacheFolder, TaskListener listener) {
        this(context, scope -> {
            Eroder eroder = GpuEroder.fastestOn(context.device());
            IslandCooker cooker = new IslandCooker(IslandCooker.cacheIn(cacheFolder), eroder, listener);
            return WorldFeatures.create(scope, bakesIn(cacheFolder), cooker);
        });
    }

    WorldRenderer(GlContext context, Function<GlScope, WorldFeatures> features) {
        this.context = context;
        this.features = features.apply(scope);
    }

    /** Returns the cache of bakes within the user's cache folder. */
    public static BakeCache bakesIn(Path cacheFolder) {
        return new BakeCache(cacheFolder.resolve("bakes"));
    }

    /** Turns on profiling: after each pass, the renderer waits for the device and reports the pass's name. */
    public void profile(Consumer<String> passEnded) {
        this.passEnded = pass -> {
            context.finish();
            passEnded.accept(pass);
        };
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
                releaseTargets();
            }
        }
    }

    private PendingFrame draw(WorldState state, SizedResources current, Runnable checkpoint) {
        List<SceneSnapshot> snapshots = state.samples();
        Grade grade = NightContrast.addedTo(state.grade(), snapshots.get(state.representativeSample()));
        features.all().forEach(feature -> feature.beginFrame(snapshots, current.targets));
        for (int index = 0; index < snapshots.size(); index++) {
            SceneSnapshot snapshot = snapshots.get(index);
            RenderPipeline pipeline = new RenderPipeline(features.all(), snapshot, passEnded);
            pipeline.simulate(current.targets);
            FlashLevel flash =
                    current.flashLimiter.limit(pipeline, snapshot.sky().bolts(), grade);
            pipeline.render(current.targets, flash, current.post, index == state.representativeSample(), checkpoint);
        }
        Runnable overlay =
                overlays.prepare(state.overlays(), current.targets.settings().size());
        PendingFrame frame = current.post.finishFrame(grade.exposureStops(), grade.colour(), grade.fade(), overlay);
        passEnded.accept("develop");
        context.checkErrors();
        return frame;
    }

    /** Replays a snapshot's foam without drawing, so that a long history can be simulated in short steps. */
    public void replayFoam(SceneSnapshot snapshot) {
        features.sea().replayFoam(snapshot);
        context.checkErrors();
    }

    private SizedResources sizedFor(RenderSettings settings) {
        FrameSize size = settings.size();
        context.device().requireRoomFor(size);
        if (sized == null || !sized.targets.settings().equals(settings)) {
            releaseTargets();
            GlScope own = new GlScope();
            PostProcessor post = new PostProcessor(own, settings);
            sized = new SizedResources(
                    ViewTargets.create(own, settings, post.glare()), new FlashLimiter(own, size), post);
        }
        return sized;
    }

    /** Frees the resources that depend on the settings. The next frame makes them again. */
    private void releaseTargets() {
        if (sized != null) {
            sized.targets.scope().close();
            sized = null;
        }
    }

    @Override
    public void close() {
        releaseTargets();
        scope.close();
    }
}
