package spindrift.cli.golden;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.options.TerminalCommand;
import spindrift.cli.terminal.Terminal;
import spindrift.core.device.Device;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.film.ScriptInfo;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.Selection;
import spindrift.golden.review.ReportWriter;
import spindrift.golden.run.CheckEnvironment;
import spindrift.golden.run.CheckOptions;
import spindrift.golden.run.CheckRun;
import spindrift.golden.run.FilmGoldens;
import spindrift.golden.run.GoldenSuite;

/** The {@code check} command, which renders golden frames and compares them with their baselines. */
@Command(
        name = "check",
        description = "Render golden frames and compare them with their baselines.",
        footer = {
            "  spindrift check shots",
            "  spindrift check shots --shard 2/4 --report report-2",
            "  spindrift check film.groovy --size 1920x1080 --exact --repeat 2"
        })
public final class CheckCommand extends TerminalCommand implements ReportingCommand {
    @Parameters(
            paramLabel = "SCRIPT",
            arity = "1..*",
            description = "Shot scripts, or folders of them. Each is rendered at its goldenSize.")
    List<Path> paths = new ArrayList<>();

    @Option(names = "--exact", description = "Fail on any difference at all.")
    boolean exact;

    @Option(
            names = "--repeat",
            paramLabel = "N",
            description = "Render each N times, in fresh processes, and demand equal bits.")
    int repeat = 1;

    @Option(
            names = "--shard",
            paramLabel = "I/N",
            description = "Check only part I of N, from 1. 'merge' joins the reports.")
    String shard = "1/1";

    @Option(
            names = "--family",
            paramLabel = "NAME",
            description = "The device's family, in place of llvmpipe, nvidia, amd or intel.")
    @Nullable
    String family;

    @Mixin
    GoldenOptions golden = new GoldenOptions();

    @Mixin
    ScriptOptions options = new ScriptOptions();

    @Override
    public Integer call() {
        CheckRun run = CheckRun.start(golden.folders(), paths, options.files());
        return run.run(() -> {
            CheckOptions chosen =
                    new CheckOptions(shard, options.narrowed(), exact, repeat, Optional.ofNullable(family));
            GoldenSuite suite = ScriptSuite.load(ScriptFolders.of(paths), options, golden.folders(), terminal);
            return new CheckOutcome(run.check(suite, chosen, new CommandEnvironment(options.device(), terminal)))
                    .print(terminal);
        });
    }

    @Override
    public Optional<ReportWriter> openReport() {
        return Optional.of(
                CheckRun.start(golden.folders(), paths, options.files()).output());
    }

    /** Gives a check the chosen device, worker processes for its repeats, and the terminal. */
    private record CommandEnvironment(DeviceOptions devices, Terminal terminal) implements CheckEnvironment {
        @Override
        public FrameRenderer openRenderer(FrameSourceType type) {
            return devices.open(type, terminal);
        }

        @Override
        public void renderInNewProcess(FilmGoldens film, Selection frames, Device device, OutputPattern files) {
            RenderJob job = new RenderJob(ScriptInfo.of(film.script()), frames, film.settings(), List.of(files));
            new LocalJob(job, LocalOptions.of(devices.cacheFolder()), Reporter.SILENT)
                    .run(devices.workers(List.of(device), terminal));
        }

        @Override
        public Runnable progress(long frames) {
            return terminal.progress("Checking", frames)::advance;
        }
    }
}
