package spindrift.cli.command;

import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.core.error.BadInputException;
import spindrift.core.file.TemporaryFolder;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.RenderSettings;
import spindrift.core.task.Cancellation;
import spindrift.encoder.image.PngWriter;
import spindrift.encoder.video.VideoSettings;
import spindrift.encoder.video.VideoSink;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;
import spindrift.world.source.DeviceRenderer;
import spindrift.world.source.WorldSource;
import spindrift.world.state.WorldState;

/** Times a script's frames on one device. */
@Command(
        name = "bench",
        description = "Time each pass, each frame and each encode of a script on this device.",
        footer = {"  spindrift bench", "  spindrift bench film.groovy --shot cove --size 1920x1080 --frames 30-39"})
final class BenchCommand extends TerminalCommand {
    /** The cold start, and then the frames from one keyframe of the sky to the next, at 30 a second. */
    private static final int DEFAULT_FRAMES = 11;

    @Parameters(paramLabel = "SCRIPT", arity = "0..1", description = "Default: an open sea at 3840x2160.")
    @Nullable
    Path script;

    @Option(
            names = "--frames",
            paramLabel = "LIST",
            description = "The first is timed apart, as a cold start. Default: the first eleven.")
    Optional<FrameList> frames = Optional.empty();

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() throws IOException {
        try (TemporaryFolder scratch = TemporaryFolder.create()) {
            Selection whole = options.load(script == null ? openSea(scratch.path()) : script);
            FrameList firstFew = FrameList.range(0, Math.min(whole.count(), DEFAULT_FRAMES) - 1);
            Selection chosen = whole.only(frames.orElse(firstFew));
            if (chosen.count() < 2) {
                throw new BadInputException("A benchmark needs at least two frames, since the first is a cold start.");
            }
            return measure(chosen, scratch.path());
        }
    }

    private static Path openSea(Path scratch) throws IOException {
        try (InputStream text = Objects.requireNonNull(BenchCommand.class.getResourceAsStream("open-sea.groovy"))) {
            return Files.write(scratch.resolve("open-sea.groovy"), text.readAllBytes());
        }
    }

    private int measure(Selection chosen, Path scratch) {
        WorldSource source = WorldSource.of(chosen.source());
        RenderSettings plain = options.settings(source.film().size());
        FrameSize size = plain.size();
        VideoSettings h264 = VideoSettings.silent(size, source.film().rate());
        RenderSettings settings = plain.with(h264.encoding().planeAovs(size));
        long warm = chosen.count() - 1;
        long startNanos = System.nanoTime();
        Stopwatch passes = new Stopwatch();
        Stopwatch encodes = new Stopwatch();
        try (VideoSink video = VideoSink.open(scratch.resolve("film.mp4"), h264);
                DeviceRenderer renderer = options.device().open(terminal)) {
            long first = chosen.frames().findFirst().orElseThrow();
            renderer.submit(source.stateAt(first), settings).await();
            double firstS = (System.nanoTime() - startNanos) / 1e9;
            renderer.profile(passes::ended);
            chosen.frames().skip(1).forEach(number -> {
                Cancellation.check();
                passes.restart();
                WorldState state = source.stateAt(number);
                passes.ended("state");
                Frame frame = renderer.submit(state, settings).await();
                passes.ended("read-back");
                encodes.restart();
                PngWriter.write(scratch.resolve("frame.png"), frame);
                encodes.ended("png");
                video.accept(number, frame);
                encodes.ended("h264");
            });
            video.finish();
            encodes.ended("h264");
            renderer.profile(pass -> {});
            double javaS = JavaTime.secondsEachSample(source, renderer, settings, first);
            return report(
                    renderer.device().renderer(),
                    size,
                    firstS,
                    passes.secondsEach(warm),
                    encodes.secondsEach(warm),
                    javaS);
        }
    }

    private int report(
            String device,
            FrameSize size,
            double firstS,
            Map<String, Double> passes,
            Map<String, Double> encodes,
            double javaS) {
        double frameS =
                passes.values().stream().mapToDouble(Double::doubleValue).sum();
        List<String> lines = new ArrayList<>(List.of(device + " at " + size + ", in milliseconds"));
        passes.forEach((pass, seconds) -> lines.add(line("  " + pass, seconds)));
        lines.add(line("each frame", frameS));
        lines.add(line("Java, each sample", javaS));
        lines.add(line("first frame", firstS));
        encodes.forEach((format, seconds) -> lines.add(line("encode " + format, seconds)));
        return succeed(lines, keys -> {
            keys.put("device", device).put("size", size.toString());
            keys.put("frame", frameS).put("firstFrame", firstS).put("javaEachSample", javaS);
            passes.forEach(keys.putObject("passes")::put);
            encodes.forEach(keys.putObject("encodes")::put);
        });
    }

    private static String line(String name, double seconds) {
        return String.format(Locale.ROOT, "%-18s %9.1f", name, 1000 * seconds);
    }
}
