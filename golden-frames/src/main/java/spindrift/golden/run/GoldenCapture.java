package spindrift.golden.run;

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
import spindrift.encoder.output.QueuedSinks;
import spindrift.film.source.FramePipeline;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSource;
import spindrift.film.timeline.ShotFrame;
import spindrift.golden.metric.FrameWindow;

/** Collects chosen frames of a film, each alone or with the neighbours that temporal metrics need. */
public record GoldenCapture(FrameSource source, RenderSettings settings, List<Request> requests) {
    /** One frame to capture, by its number in the film, and the code that receives it. */
    public record Request(long frame, boolean needsNeighbours, Consumer<FrameWindow> receiver) {}

    /** Returns the consecutive frames around a request, within its shot. A shot that is too short has none. */
    private List<Long> windowOf(Request request) {
        ShotFrame place = source.timeline().locate(request.frame);
        long latest = place.shot().frameCount() - Metric.SHIMMER_FRAMES;
        long first = request.frame - place.frame() + Math.min(Math.max(place.frame() - 1, 0), latest);
        return latest < 0 || !request.needsNeighbours
                ? List.of()
                : LongStream.range(first, first + Metric.SHIMMER_FRAMES).boxed().toList();
    }

    /** Returns every frame that must be rendered. */
    public NavigableSet<Long> frames() {
        return requests.stream()
                .flatMap(request -> Stream.concat(Stream.of(request.frame), windowOf(request).stream()))
                .collect(Collectors.toCollection(TreeSet::new));
    }

    /** Returns a sink that takes frames in ascending order, and keeps only one window of them in memory. */
    FrameSink sink() {
        NavigableSet<Long> wanted = frames();
        NavigableMap<Long, Frame> held = new TreeMap<>();
        Map<Long, List<Request>> byLastFrame = requests.stream()
                .collect(Collectors.groupingBy(
                        request -> windowOf(request).stream().reduce(request.frame, Math::max)));
        return FrameSink.of((number, frame) -> {
            held.headMap(number - Metric.SHIMMER_FRAMES, true).clear();
            if (wanted.contains(number)) {
                held.put(number, frame);
                for (Request request : byLastFrame.getOrDefault(number, List.of())) {
                    request.receiver.accept(new FrameWindow(
                            Objects.requireNonNull(held.get(request.frame)),
                            windowOf(request).stream().map(held::get).toList()));
                }
            }
        });
    }

    /** Renders the frames, and calls the receivers on another thread. {@code progress} runs after each frame. */
    public void render(FrameRenderer renderer, Runnable progress) {
        try (QueuedSinks sinks = new QueuedSinks()) {
            sinks.add(sink());
            FramePipeline.run(
                    frames(),
                    number -> Map.entry(number, renderer.submit(source.stateAt(number), settings)),
                    pending -> {
                        Frame frame = pending.getValue().await();
                        progress.run();
                        sinks.accept(pending.getKey(), frame);
                    });
            sinks.finish();
        }
    }
}
