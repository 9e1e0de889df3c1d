package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Path;
import java.util.IntSummaryStatistics;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.cache.BakeCache;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Rgb;
import spindrift.core.task.TaskListener;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlOptions;
import spindrift.engine.render.RenderFeature;
import spindrift.film.timeline.Grade;
import spindrift.terrain.cook.IslandCooker;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** The context and renderer that the world's GL tests share, and their image measurements. */
final class TestRenderer {
    static final Path CACHE = Path.of(System.getProperty("spindrift.root"), "target/test-cache");
    static final int WIDTH = 320;
    static final int HEIGHT = 180;
    static final FrameSize SIZE = new FrameSize(WIDTH, HEIGHT);

    static final RenderSettings SMALL = RenderSettings.of(new FrameSize(96, 54), Quality.STANDARD);

    /** Both last until the tests' process ends. */
    static final GlContext CONTEXT = GlContext.open(DeviceChoice.AUTO);

    static final WorldRenderer RENDERER = new WorldRenderer(CONTEXT, CACHE, TaskListener.NONE);

    private TestRenderer() {}

    /** Returns a new renderer whose list of features has one more at its end. */
    static WorldRenderer withFeature(RenderFeature<SceneSnapshot> added) {
        return new WorldRenderer(CONTEXT, scope -> {
            WorldFeatures standard = WorldFeatures.create(
                    scope, new BakeCache(CACHE.resolve("bakes")), new IslandCooker(IslandCooker.cacheIn(CACHE)));
            return new WorldFeatures(
                    Stream.concat(standard.all().stream(), Stream.of(added)).toList(),
                    standard.sea(),
                    standard.chart());
        });
    }

    /** Renders with a new context, and so with new programs. A thread holds one context, so it uses another thread. */
    static List<Frame> renderInNewContext(GlOptions options, RenderSettings settings, WorldState... states) {
        Supplier<List<Frame>> work = () -> {
            try (GlContext context = GlContext.open(DeviceChoice.AUTO, options);
                    WorldRenderer renderer = new WorldRenderer(context, CACHE, TaskListener.NONE)) {
                return Stream.of(states)
                        .map(state -> render(renderer, state, settings))
                        .toList();
            }
        };
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start())
                .join();
    }

    static Frame render(TestScene scene) {
        return render(scene.state());
    }

    static Frame render(WorldState state) {
        return render(state, RenderSettings.of(SIZE, Quality.STANDARD));
    }

    static Frame render(WorldState state, RenderSettings settings) {
        return render(RENDERER, state, settings);
    }

    static Frame render(WorldRenderer renderer, WorldState state, RenderSettings settings) {
        Frame frame = renderer.submit(state, settings).await();
        assertThat(frame.firstNonFinite()).isEmpty();
        return frame;
    }

    /** Renders one snapshot with no grade. */
    static Frame render(SceneSnapshot snapshot) {
        return render(new WorldState(List.of(snapshot), Grade.NEUTRAL));
    }

    /** Renders at a small size, which is much cheaper, for checks that do not depend on detail. */
    static Frame renderSmall(TestScene scene) {
        return render(scene.state(), SMALL);
    }

    static int level(Frame frame, int x, int y, int channel) {
        return frame.rgb()[3 * (y * frame.size().width() + x) + channel] & 0xFF;
    }

    /** Returns statistics of the green channel over some columns and rows. */
    static IntSummaryStatistics levels(Frame frame, int fromX, int toX, int fromRow, int toRow) {
        return IntStream.range(fromRow, toRow)
                .flatMap(y -> IntStream.range(fromX, toX).map(x -> level(frame, x, y, 1)))
                .summaryStatistics();
    }

    /** Returns the mean light that a display emits for some rows. */
    static double brightness(Frame frame, int fromRow, int toRow) {
        int width = frame.size().width();
        return IntStream.range(fromRow * width, toRow * width)
                .mapToDouble(i -> new Rgb(
                                displayed(frame, 3 * i), displayed(frame, 3 * i + 1), displayed(frame, 3 * i + 2))
                        .luminance())
                .average()
                .orElseThrow();
    }

    static double brightness(Frame frame) {
        return brightness(frame, 0, frame.size().height());
    }

    private static double displayed(Frame frame, int index) {
        return Math.pow((frame.rgb()[index] & 0xFF) / 255.0, 2.2);
    }

    /** Returns the mean absolute difference, in 8-bit levels. */
    static double difference(Frame first, Frame second) {
        return IntStream.range(0, first.rgb().length)
                .map(i -> Math.abs((first.rgb()[i] & 0xFF) - (second.rgb()[i] & 0xFF)))
                .average()
                .orElseThrow();
    }

    /** Counts the pixels of some rows that are this many levels above the pixels two to their left and right. */
    static long specks(Frame frame, int fromRow, int toRow, int levels) {
        return IntStream.range(fromRow * WIDTH + 2, toRow * WIDTH - 2)
                .filter(i -> level(frame, i, 0, 1) - levels
                        >= Math.max(level(frame, i - 2, 0, 1), level(frame, i + 2, 0, 1)))
                .count();
    }
}
