package spindrift.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.terminal.ExitCode;
import spindrift.cli.terminal.Terminal;
import spindrift.encoder.output.OutputPattern;
import spindrift.engine.error.BadInputException;
import spindrift.farm.job.FrameList;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Selection;
import spindrift.farm.local.DeviceRenderer;
import spindrift.golden.check.Checker;

/** Renders a script's frames to pictures, video and sound. */
@Command(
        name = "render",
        description = "Render a script to PNG frames, MP4 video or WAV sound.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  spindrift render shot.groovy -o shot.mp4",
            "  spindrift render film.groovy -o '{shot}/f.####.png' --frames 0-99x10",
            "  spindrift render film.groovy -o film.mp4 --quality final --check"
        })
final class RenderCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(paramLabel = "SCRIPT", description = "The shot script.")
    Path script = Path.of("");

    @Option(
            names = {"-o", "--output"},
            paramLabel = "OUT",
            required = true,
            description = "A .mp4, .png or .wav name, with {script}, {shot} and #### for the frame. May be repeated.")
    List<OutputPattern> outputs = new ArrayList<>();

    @Option(names = "--frames", paramLabel = "LIST", description = "Like 5, 0-99, 1-4,99 or 0-99x10. Default: all.")
    @Nullable
    FrameList frames;

    @Option(names = "--no-audio", description = "Leave the soundtrack out of videos.")
    boolean noAudio;

    @Option(names = "--check", description = "Compare golden frames as they pass, at this size.")
    boolean check;

    @Mixin
    GoldenOptions golden = new GoldenOptions();

    @Mixin
    ScriptOptions options = new ScriptOptions();

    RenderCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        if (!check && golden.given()) {
            throw new BadInputException(
                    "--baselines and --report do nothing without --check. Add it, or leave them out.");
        }
        Selection whole = options.load(script);
        RenderJob job = options.job(script, frames == null ? whole : whole.only(frames), outputs);
        if (noAudio) {
            job = job.withoutAudio();
        }
        if (check) {
            return renderAndCheck(job);
        }
        return job.hasPictures() ? render(job) : writeSound(job);
    }

    private int writeSound(RenderJob job) {
        Rendering rendering = new Rendering(terminal, job, Optional.empty());
        rendering.run(List.of());
        terminal.result(List.of(rendering.summary()), rendering::describe);
        return ExitCode.DONE;
    }

    private int render(RenderJob job) {
        try (DeviceRenderer renderer = options.device.open(terminal)) {
            Rendering rendering = new Rendering(terminal, job, renderer);
            rendering.run(List.of());
            terminal.result(List.of(rendering.summary()), rendering::describe);
            return ExitCode.DONE;
        }
    }

    private int renderAndCheck(RenderJob job) {
        ScriptGoldens goldens = new ScriptGoldens(script, job.selection(), job.settings(), golden.baselinesOf(script));
        try (DeviceRenderer renderer = options.device.open(terminal)) {
            Checker checker = golden.checker(false);
            Rendering rendering = new Rendering(terminal, job, renderer);
            // A long render should not keep a failure to itself until the end.
            rendering.run(List.of(
                    goldens.sink(checker, renderer.device(), result -> terminal.log(CheckOutcome.headline(result)))));
            CheckOutcome outcome = new CheckOutcome(golden, checker.results());
            terminal.result(
                    Stream.concat(Stream.of(rendering.summary()), outcome.lines().stream())
                            .toList(),
                    keys -> {
                        rendering.describe(keys);
                        outcome.describe(keys);
                    });
            return outcome.exitCode();
        }
    }
}
