package spindrift.world.render;

import java.nio.file.Path;
import java.util.Iterator;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import spindrift.engine.cache.BakeCache;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.PendingFrame;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.post.Developer;
import spindrift.ocean.render.SeaRenderer;
import spindrift.sky.render.SkyRenderer;
import spindrift.terrain.cook.Cook;
import spindrift.engine.error.TaskListener;
import spindrift.terrain.render.GpuEroder;
import spindrift.terrain.render.LandRenderer;
import spindrift.world.state.Grade;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldState;

/** Renders frames on the thread that opened its context. Nothing that it keeps between frames changes a pixel. */
public final class WorldRenderer implements AutoCloseable {
    /** The resources that depend on the settings, and are recreated when those change. */
    private record Rig(GlScope scope, Canvas canvas, FlashMeter meter, Developer developer) {}

    private final GlScope scope = new GlScope();
    private final GlContext context;
    private final SkyRenderer sky;
    private final Seas seas;
    private final LandRenderer land;
    private final FigureRenderer figures = new FigureRenderer(scope);
    private final SmokeRenderer smoke = new SmokeRenderer(scope);
    private final OverlayRenderer overlays = new OverlayRenderer(scope);
    private @Nullable Rig rig;
    private Consumer<String> ended = pass -> {};

    /** Creates a renderer. {@code cacheFolder} stores slow bakes, and need not exist. */
    public WorldRenderer(GlContext context, Path cacheFolder) {
        this(context, cacheFolder, TaskListener.NONE);
    }

    /** Creates a renderer that reports the islands which a frame has to cook. */
    public WorldRenderer(GlContext context, Path cacheFolder, TaskListener watcher) {
        this.context = context;
        BakeCache cache = new BakeCache(cacheFolder.resolve("bakes"));
        sky = new SkyRenderer(scope, cache);
        seas = new Seas(() -> new SeaRenderer(scope, cache));
        land = new LandRenderer(
                scope, cache, new Cook(Cook.cacheIn(cacheFolder), GpuEroder.fastestOn(context.device()), watcher));
    }

    /** Turns on profiling: after each pass, the renderer waits for the device and reports the pass's name. */
    public void watch(Consumer<String> passEnded) {
        ended = pass -> {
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
        Rig current = rigFor(settings);
        boolean drawn = false;
        try {
            PendingFrame frame = draw(state, current, checkpoint);
            drawn = true;
            return frame;
        } finally {
            if (!drawn) {
                // The post-processor holds a partial sum, which must not reach the next frame.
                closeRig();
            }
        }
    }

    private PendingFrame draw(WorldState state, Rig current, Runnable checkpoint) {
        RenderSettings settings = current.canvas.settings();
        releaseUnneeded(state, current.canvas);
        Iterator<SeaRenderer> sea = seas.of(state.samples()).iterator();
        int leading = state.leadingSample();
        for (int index = 0; index < state.samples().size(); index++) {
            Sample sample = state.samples().get(index);
            Stage stage = Stage.set(sample, sea.next(), sky, land, figures, smoke, ended);
            double weight = sample.weight() / stage.jitters(settings);
            stage.film(
                    current.canvas,
                    current.meter.allowance(stage, state.grade()),
                    () -> {
                        current.developer.add(current.canvas.buffers(), weight, sample.camera());
                        checkpoint.run();
                    },
                    index == leading
                            ? normals -> current.developer.keepGeometry(current.canvas.buffers(), normals)
                            : normals -> {});
            stage.addGlare(current.canvas, current.developer.glare());
            ended.accept("glare");
        }
        Grade grade = state.grade();
        Runnable overlay = overlays.prepare(state.overlays(), settings.size());
        PendingFrame frame = current.developer.develop(grade.exposureStops(), grade.treatment(), grade.fade(), overlay);
        ended.accept("develop");
        context.checkErrors();
        return frame;
    }

    /** Replays a snapshot's foam without drawing, so that a long history can be simulated in short steps. */
    public void rehearse(Sample sample) {
        seas.of(List.of(sample))
                .get(0)
                .simulate(sample.seed(), sample.sea(), sample.clocks().actionS());
        context.checkErrors();
    }

    /** Frees what this frame does not need, so that a film's peak memory is that of its largest shot. */
    private void releaseUnneeded(WorldState state, Canvas canvas) {
        if (state.samples().stream().allMatch(sample -> sample.islands().isEmpty())) {
            land.releaseIslands();
        }
        if (state.samples().stream().allMatch(sample -> sample.cast().wakes().isEmpty())) {
            canvas.buffers().wakes().release();
        }
    }

    private Rig rigFor(RenderSettings settings) {
        FrameSize size = settings.size();
        context.device().requireRoomFor(size);
        if (rig == null || !rig.canvas.settings().equals(settings)) {
            closeRig();
            GlScope own = new GlScope();
            rig = new Rig(own, Canvas.create(own, settings), new FlashMeter(own, size), new Developer(own, settings));
        }
        return rig;
    }

    private void closeRig() {
        if (rig != null) {
            rig.scope.close();
            rig = null;
        }
    }

    @Override
    public void close() {
        closeRig();
        scope.close();
    }
}
