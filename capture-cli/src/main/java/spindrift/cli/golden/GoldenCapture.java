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
import spindrift.core.criteria.Metric;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSink;
import spindrift.core.frame.RenderSettings;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.artifact.ArtifactKeys;
import spindrift.farm.artifact.RenderTask;
import spindrift.farm.job.RenderJob;
import spindrift.farm.render.RenderLoop;
import spindrift.film.ScriptInfo;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;
import spindrift.film.timeline.ShotFrame;
import spindrift.golden.metric.FrameWindow;
import spindrift.world.state.WorldSource;

/**
 * Some frames of one film that are to be looked at, each alone or with its neighbours.
 *
 * @param requests in any order
 */
record GoldenCapture(ScriptInfo script, WorldSource source, RenderSettings settings, List<CaptureRequest> requests) {
    /** One frame of the film, and who takes its footage. */
    record CaptureRequest(long frame, boolean needsNeighbours, Consumer<FrameWindow> receiver) {}

    /** The run lies within the frame's shot. One that is too short has none. */
    static List<Long> windowAround(WorldSource source, long frame) {
        ShotFrame place = source.timeline().locate(frame);
        long latest = place.shot().frameCount() - Metric.SHIMMER_FRAMES;
        long first = frame - place.frame() + Math.min(Math.max(place.frame() - 1, 0), latest);
        return latest < 0
                ? List.of()
                : LongStream.range(first, first + Metric.SHIMMER_FRAMES).boxed().toList();
    }

    private List<Long> windowOf(CaptureRequest request) {
        return request.needsNeighbours ? windowAround(source, request.frame) : List.of();
    }

    NavigableSet<Long> frames() {
        return requests.stream()
                .flatMap(request -> Stream.concat(Stream.of(request.frame), windowOf(request).stream()))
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
        Map<Long, List<CaptureRequest>> byLastFrame = requests.stream()
                .collect(Collectors.groupingBy(
                        request -> windowOf(request).stream().reduce(request.frame, Math::max)));
        return FrameSink.of((number, frame) -> {
            held.headMap(number - Metric.SHIMMER_FRAMES, true).clear();
            if (wanted.contains(number)) {
                held.put(number, frame);
                byLastFrame
                        .getOrDefault(number, List.of())
                        .forEach(request -> request.receiver.accept(new FrameWindow(
                                Objects.requireNonNull(held.get(request.frame)),
                                windowOf(request).stream().map(held::get).toList())));
            }
        });
    }

    /** Renders them alone, and writes nothing. {@code progress} runs after each frame. */
    void render(FrameRenderer renderer, Runnable progress) {
        RenderJob job = job(frames(), List.of());
        ArtifactKeys keys = ArtifactKeys.on(renderer.device().kind(), job);
        List<RenderTask.FrameStep> steps = frames().stream()
                .map(frame -> new RenderTask.FrameStep(frame, keys.frame(frame), List.of(), List.of()))
                .toList();
        new RenderLoop(job, renderer, frame -> progress.run())
                .run(List.of(new RenderTask(steps, List.of())), List.of(sink()));
    }
}
