package spindrift.cli.golden;

import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import spindrift.encoder.output.OutputPattern;
import spindrift.engine.criteria.Ruler;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.frame.RenderSettings;
import spindrift.farm.job.FrameList;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Script;
import spindrift.farm.job.Selection;
import spindrift.farm.line.FrameRenderer;
import spindrift.farm.line.Line;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Order;
import spindrift.golden.ruler.Footage;
import spindrift.world.state.ShotFrame;
import spindrift.world.state.WorldSource;

/**
 * Some frames of one film that are to be looked at, each alone or with its neighbours.
 *
 * @param looks in any order
 */
record Sitting(Script script, WorldSource source, RenderSettings settings, List<Look> looks) {
    /** One frame of the film, and who takes its footage. */
    record Look(long frame, boolean moving, Consumer<Footage> taker) {}

    /** The run lies within the frame's shot. One that is too short has none. */
    static List<Long> runAbout(WorldSource source, long frame) {
        ShotFrame place = source.timeline().locate(frame);
        long latest = place.shot().frameCount() - Ruler.SHIMMER_FRAMES;
        long first = frame - place.frame() + Math.min(Math.max(place.frame() - 1, 0), latest);
        return latest < 0
                ? List.of()
                : LongStream.range(first, first + Ruler.SHIMMER_FRAMES).boxed().toList();
    }

    private List<Long> runOf(Look look) {
        return look.moving ? runAbout(source, look.frame) : List.of();
    }

    NavigableSet<Long> frames() {
        return looks.stream()
                .flatMap(look -> Stream.concat(Stream.of(look.frame), runOf(look).stream()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    RenderJob job(NavigableSet<Long> frames, List<OutputPattern> outputs) {
        Selection chosen =
                Selection.wholeFilm(source).only(FrameList.of(frames.stream().mapToLong(Long::longValue)));
        return new RenderJob(script, chosen, settings, outputs);
    }

    /** Takes frames in ascending order, and holds no more of them than one run. */
    FrameSink sink() {
        NavigableSet<Long> wanted = frames();
        NavigableMap<Long, Frame> held = new TreeMap<>();
        Map<Long, List<Look>> byLastFrame = looks.stream()
                .collect(Collectors.groupingBy(look -> runOf(look).stream().reduce(look.frame, Math::max)));
        return FrameSink.of((number, frame) -> {
            held.headMap(number - Ruler.SHIMMER_FRAMES, true).clear();
            if (wanted.contains(number)) {
                held.put(number, frame);
                byLastFrame
                        .getOrDefault(number, List.of())
                        .forEach(look -> look.taker.accept(new Footage(
                                Objects.requireNonNull(held.get(look.frame)),
                                runOf(look).stream().map(held::get).toList())));
            }
        });
    }

    /** Renders them alone, and writes nothing. {@code progress} runs after each frame. */
    void render(FrameRenderer renderer, Runnable progress) {
        RenderJob job = job(frames(), List.of());
        Keys keys = Keys.on(renderer.device().kind(), job);
        List<Order.Step> steps = frames().stream()
                .map(frame -> new Order.Step(frame, keys.frame(frame), List.of(), List.of()))
                .toList();
        new Line(job, renderer, frame -> progress.run()).fill(List.of(new Order(steps, List.of())), List.of(sink()));
    }
}
