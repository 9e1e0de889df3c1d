package spindrift.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalInt;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.FlagValues;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.core.error.BadInputException;
import spindrift.core.time.FrameRate;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.farm.local.LocalOptions;
import spindrift.film.source.Selection;
import spindrift.film.timeline.FrameList;
import spindrift.world.source.EarlyRenderer;
import spindrift.world.source.WorldSource;

/** Renders one frame. */
@Command(
        name = "still",
        description = "Render one frame to a PNG or EXR file.",
        footer = {
            "  spindrift still shot.groovy --at 2.5s -o look.png",
            "  spindrift still film.groovy --shot cove --frame 75 --size 960x540 -o a.png"
        })
final class StillCommand extends TerminalCommand {
    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "A .png, .png:bits=16, .exr or .exr:depth,normal name. May be repeated.")
    List<OutputPattern> outputs = new ArrayList<>();

    @Option(names = "--at", paramLabel = "TIME", description = "The frame nearest to a time, like 2.5s.")
    Optional<String> at = Optional.empty();

    @Option(names = "--frame", paramLabel = "N", description = "The frame's number. Default: 0.")
    Optional<Long> frame = Optional.empty();

    @Option(names = "--latch", description = "Hold the nearest lightning strike at its peak.")
    boolean latch;

    @Option(names = "--burn-in", description = "Put the shot, frame and timecode on the picture.")
    boolean burnIn;

    @Option(names = "--force", description = "Render it again, even if the picture is current.")
    boolean force;

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        if (at.isPresent() && frame.isPresent()) {
            throw new BadInputException("--at and --frame both choose the frame. Give only one.");
        }
        if (frame.orElse(0L) < 0) {
            throw new BadInputException("There is no frame " + frame.get() + ". Frames count from 0.");
        }
        if (outputs.stream().anyMatch(output -> output.image().isEmpty())) {
            throw new BadInputException(
                    "A still is a picture. End its name in .png or .exr, or use 'spindrift render' for video and sound.");
        }
        EarlyRenderer early = options.device().openEarly(terminal);
        try (early) {
            return render();
        }
    }

    private int render() {
        Selection loaded = options.load(script, burnIn);
        Selection whole = latch ? loaded.from(WorldSource.of(loaded.source()).latched()) : loaded;
        FrameRate rate = whole.source().film().rate();
        long number = at.map(FlagValues::seconds).map(rate::nearestFrame).orElse(frame.orElse(0L));
        RenderJob job = options.job(script, whole.only(FrameList.range(number, number)), outputs);
        // Refuse a frame with no strike to latch before the device is opened.
        job.selection().frames().forEach(whole.source()::stateAt);
        LocalOptions local = new LocalOptions(options.device().cacheFolder(), Long.MAX_VALUE, force, 1);
        LocalRender localRender = new LocalRender(terminal, job, options.device(), local, OptionalInt.empty());
        return terminal.result(localRender.summaryOf(localRender.run(LocalRender.Watch.NONE)));
    }
}
