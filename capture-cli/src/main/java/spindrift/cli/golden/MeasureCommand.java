package spindrift.cli.golden;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.google.common.collect.Iterables;
import com.google.common.collect.Maps;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.OptionalDouble;
import java.util.OptionalLong;
import java.util.function.BiConsumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.core.criteria.Metric;
import spindrift.core.criteria.Region;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.Frame;
import spindrift.encoder.image.PictureReader;
import spindrift.film.Shot;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSource;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;
import spindrift.golden.metric.FrameWindow;
import spindrift.golden.metric.RegionMetrics;
import spindrift.golden.pairs.MediaKind;
import spindrift.golden.run.FilmGoldens;
import spindrift.golden.run.GoldenCapture;

/** The {@code measure} command, which prints every image metric for regions of frames or images. */
@Command(
        name = "measure",
        description = "Score regions of a shot for detail, foam, seabed, clipping and shimmer.",
        footer = {
            "  spindrift measure film.groovy --shot cove",
            "  spindrift measure a.png b.png c.png --region sea=0,0.6,1,1"
        })
public final class MeasureCommand extends TerminalCommand {
    @Parameters(
            paramLabel = "SOURCE",
            arity = "1..*",
            description = "A script, measured at its goldenSize; an image; or three consecutive ones.")
    List<Path> sources = new ArrayList<>();

    @Option(names = "--frames", paramLabel = "LIST", description = "Default: the golden frames.")
    @Nullable
    FrameList frames;

    @Option(names = "--region", paramLabel = "NAME=L,T,R,B", description = "One more region, in shares of the picture.")
    List<Region> extra = new ArrayList<>();

    @Mixin
    ScriptOptions options = new ScriptOptions();

    private record MeasuredFrame(
            String name, OptionalLong frame, Region region, Map<Metric, OptionalDouble> readings) {}

    private final List<MeasuredFrame> rows = new ArrayList<>();

    @Override
    public Integer call() {
        boolean pictures = sources.stream()
                .allMatch(file -> PictureReader.isImageName(file.toString())
                        || (Files.isRegularFile(file) && PictureReader.isImage(file)));
        if (sources.size() != 1 && !(pictures && sources.size() == Metric.SHIMMER_FRAMES)) {
            throw new BadInputException("Give one script, one image, or three images of consecutive frames.");
        }
        if (pictures && (frames != null || options.narrowed())) {
            throw new BadInputException("--frames and --shot choose frames of a script. Leave them out for images.");
        }
        if (!pictures && Files.isRegularFile(sources.get(0)) && MediaKind.of(sources.get(0)) == MediaKind.VIDEO) {
            throw new BadInputException(sources.get(0) + " is a video. Give a script, or save its frames as images.");
        }
        if (pictures) {
            measurePictures();
        } else {
            measureScript(sources.get(0));
        }
        return succeed(lines(), this::describe);
    }

    private void measurePictures() {
        List<Frame> run = sources.stream()
                .map(file -> PictureReader.read(file).overBlack().frame())
                .toList();
        if (run.stream().map(Frame::size).distinct().count() > 1) {
            throw new BadInputException("The pictures are not of one size. Give consecutive frames of one render.");
        }
        int middle = run.size() / 2;
        FrameWindow window = new FrameWindow(run.get(middle), middle == 0 ? List.of() : run);
        measure(sources.get(middle).toString(), OptionalLong.empty(), List.of(), window);
    }

    private void measureScript(Path script) {
        Selection whole = options.load(script);
        FrameSource source = whole.source();
        List<GoldenCapture.Request> requests = new ArrayList<>();
        BiConsumer<String, Long> add = (label, frame) -> {
            Shot shot = source.timeline().locate(frame).shot();
            String name = FilmGoldens.nameOf(script, shot, label);
            requests.add(new GoldenCapture.Request(
                    frame, true, window -> measure(name, OptionalLong.of(frame), shot.regions(), window)));
        };
        if (frames != null) {
            whole.only(frames)
                    .frames()
                    .forEach(frame -> add.accept(
                            String.valueOf(source.timeline().locate(frame).frame()), frame));
        } else {
            whole.shots()
                    .forEach(range -> range.shot()
                            .goldens()
                            .forEach(golden -> add.accept(golden.label(), range.first() + golden.frame())));
        }
        GoldenCapture capture =
                new GoldenCapture(source, options.settings(source.film().goldenSize()), requests);
        try (FrameRenderer renderer = options.device().open(source.type(), terminal)) {
            capture.render(
                    renderer, terminal.progress("Measuring", capture.frames().size())::advance);
        }
    }

    private void measure(String name, OptionalLong frame, List<Region> own, FrameWindow window) {
        for (Region region : Iterables.concat(List.of(Region.FRAME), own, extra)) {
            Map<Metric, OptionalDouble> readings =
                    Maps.toMap(List.of(Metric.values()), metric -> RegionMetrics.measure(metric, window, region));
            rows.add(new MeasuredFrame(name, frame, region, readings));
        }
    }

    private List<String> lines() {
        List<String> lines = new ArrayList<>(List.of(Arrays.stream(Metric.values())
                .map(metric -> String.format(Locale.ROOT, "%10s", metric.word()))
                .collect(Collectors.joining())));
        for (MeasuredFrame row : rows) {
            lines.add(row.readings.values().stream()
                            .map(value -> value.isPresent()
                                    ? String.format(Locale.ROOT, "%10.4f", value.getAsDouble())
                                    : "         -")
                            .collect(Collectors.joining())
                    + "  " + row.name + ": " + row.region.name());
        }
        return lines;
    }

    private void describe(ObjectNode keys) {
        ArrayNode results = keys.putArray("results");
        for (MeasuredFrame row : rows) {
            ObjectNode result =
                    results.addObject().put("name", row.name).putNull("frame").put("region", row.region.name());
            row.frame.ifPresent(frame -> result.put("frame", frame));
            row.readings.forEach((metric, value) -> value.ifPresentOrElse(
                    read -> result.put(metric.word(), read), () -> result.putNull(metric.word())));
        }
    }
}
