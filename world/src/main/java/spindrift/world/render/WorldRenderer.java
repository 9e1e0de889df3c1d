package spindrift.world.render;

import com.google.common.base.Suppliers;
import java.nio.ByteBuffer;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import spindrift.core.cache.BakeCache;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.PendingFrame;
import spindrift.core.frame.RenderSettings;
import spindrift.core.grade.ColourGrade;
import spindrift.core.task.TaskListener;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.matte.MatteTargets;
import spindrift.engine.post.DrawnPicture;
import spindrift.engine.post.PictureTransfer;
import spindrift.engine.post.PostProcessor;
import spindrift.engine.render.FlashLevel;
import spindrift.engine.render.PerView;
import spindrift.engine.render.ViewTargets;
import spindrift.film.source.UngradedFrame;
import spindrift.film.timeline.Grade;
import spindrift.terrain.cook.IslandCooker;
import spindrift.terrain.render.GpuEroder;
import spindrift.terrain.water.Eroder;
import spindrift.titles.card.TitleCompositor;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Renders frames on the thread that opened its context. Nothing that it keeps between frames changes a pixel. */
public final class WorldRenderer implements AutoCloseable {
    /** The resources that depend on the settings, and are recreated when those change. Developing needs no targets. */
    private record SizedResources(
            GlScope scope,
            RenderSettings settings,
            Supplier<ViewTargets> targets,
            FlashLimiter flashLimiter,
            PostProcessor post,
            PictureTransfer transfer) {}

    private final GlScope scope = new GlScope();
    private final GlContext context;
    private final WorldFeatures features;
    private final PerView<MatteTargets> matteTargets = new PerView<>(MatteTargets::create);
    private final TitleCompositor titles = new TitleCompositor();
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
        SizedResources current = sizedFor(state, settings);
        return finish(state, settings, current, draw(state, current, checkpoint));
    }

    /** Starts a frame, and waits for its picture before any grade. */
    public UngradedFrame submitAndKeep(WorldState state, RenderSettings settings) {
        SizedResources current = sizedFor(state, settings);
        DrawnPicture picture = draw(state, current, () -> {});
        byte[] kept = current.transfer.download(picture);
        return new UngradedFrame(finish(state, settings, current, picture), kept);
    }

    /** Starts a frame from a picture that {@link #submitAndKeep} returned. */
    public PendingFrame develop(WorldState state, RenderSettings settings, ByteBuffer picture) {
        SizedResources current = sizedFor(state, settings);
        return finish(state, settings, current, current.transfer.upload(picture, state.hasMatte()));
    }

    private DrawnPicture draw(WorldState state, SizedResources current, Runnable checkpoint) {
        boolean drawn = false;
        try {
            drawSamples(state, current, checkpoint);
            drawn = true;
            return current.post.endSamples(state.hasMatte());
        } finally {
            if (!drawn) {
                // The post-processor holds a partial sum, which must not reach the next frame.
                releaseTargets();
            }
        }
    }

    private void drawSamples(WorldState state, SizedResources current, Runnable checkpoint) {
        List<SceneSnapshot> snapshots = state.samples();
        ColourGrade metering = withNightContrast(Grade.NEUTRAL, state).colour();
        ViewTargets targets = current.targets.get();
        FrameTargets frame = new FrameTargets(
                targets, matteTargets.get(targets), current.post, state.hasMatte(), ObjectTags.namesIn(snapshots));
        if (!state.hasMatte() && !current.settings.passes().contains(Aov.IDS)) {
            frame.mattes().release();
        }
        features.beginFrame(snapshots, targets);
        for (int index = 0; index < snapshots.size(); index++) {
            SceneSnapshot snapshot = snapshots.get(index);
            RenderPipeline pipeline = new RenderPipeline(features.drawing(snapshot), snapshot, passEnded);
            pipeline.simulate(targets);
            FlashLevel flash =
                    current.flashLimiter.limit(pipeline, snapshot.sky().bolts(), metering);
            pipeline.render(frame, flash, index == state.representativeSample(), checkpoint);
        }
    }

    private PendingFrame finish(
            WorldState state, RenderSettings settings, SizedResources current, DrawnPicture picture) {
        Grade grade = withNightContrast(state.grade(), state);
        DrawnPicture bloomed = state.hasMatte() ? picture.withBloomShare(state.weightWithoutMatte()) : picture;
        PendingFrame graded = current.post.finishFrame(bloomed, grade.exposureStops(), grade.colour(), grade.fade());
        passEnded.accept("develop");
        context.checkErrors();
        List<String> names = settings.passes().contains(Aov.IDS) ? ObjectTags.namesIn(state.samples()) : List.of();
        return () -> {
            Frame untitled = graded.await();
            Frame frame = titles.over(untitled.with(Map.of(), untitled.firstNonFinite(), names), state.overlays());
            return settings.passes().contains(Aov.ALPHA) ? frame : frame.overBlack();
        };
    }

    private static Grade withNightContrast(Grade grade, WorldState state) {
        return NightContrast.addedTo(grade, state.samples().get(state.representativeSample()));
    }

    /** Replays a snapshot's foam without drawing, so that a long history can be simulated in short steps. */
    public void replayFoam(SceneSnapshot snapshot) {
        features.sea().replayFoam(snapshot);
        context.checkErrors();
    }

    private SizedResources sizedFor(WorldState state, RenderSettings wanted) {
        FrameSize size = wanted.size();
        context.device().requireRoomFor(size);
        RenderSettings settings = withPassesFor(state, wanted);
        if (sized == null || !sized.settings.equals(settings)) {
            releaseTargets();
            GlScope own = new GlScope();
            PostProcessor post = new PostProcessor(own, settings);
            Supplier<ViewTargets> targets =
                    Suppliers.memoize(() -> ViewTargets.create(own, settings, post.glare()))::get;
            sized = new SizedResources(
                    own, settings, targets, new FlashLimiter(own, size), post, new PictureTransfer(own, size));
        }
        return sized;
    }

    /** Gives a matte its alpha, to put it over black, and no video planes, which would hold its straight colour. */
    private static RenderSettings withPassesFor(WorldState state, RenderSettings wanted) {
        Stream<Aov> others = wanted.passes().stream().filter(aov -> aov != Aov.LUMA && aov != Aov.CHROMA);
        return state.hasMatte()
                ? wanted.with(Stream.concat(others, Stream.of(Aov.ALPHA)).toList())
                : wanted;
    }

    /** Frees the resources that depend on the settings. The next frame makes them again. */
    private void releaseTargets() {
        if (sized != null) {
            sized.scope.close();
            sized = null;
        }
    }

    @Override
    public void close() {
        releaseTargets();
        scope.close();
    }
}
