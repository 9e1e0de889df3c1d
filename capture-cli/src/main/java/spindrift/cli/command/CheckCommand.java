package spindrift.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.terminal.Progress;
import spindrift.cli.terminal.Terminal;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.RenderSettings;
import spindrift.farm.job.Script;
import spindrift.farm.job.Selection;
import spindrift.farm.line.DeviceRenderer;
import spindrift.golden.check.Checker;

/** Renders golden frames and compares them with their baselines. */
@Command(
        name = "check",
        description = "Render golden frames and compare them with their baselines.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {"  spindrift check shots/*.groovy", "  spindrift check film.groovy --size 1920x1080 --exact"})
final class CheckCommand implements Callable<Integer> {
    private final Terminal terminal;

    @Parameters(
            paramLabel = "SCRIPT",
            arity = "1..*",
            description = "Shot scripts. Each is rendered at its goldenSize.")
    List<Path> scripts = new ArrayList<>();

    @Option(names = "--exact", description = "Fail on any difference at all.")
    boolean exact;

    @Mixin
    GoldenOptions golden = new GoldenOptions();

    @Mixin
    ScriptOptions options = new ScriptOptions();

    CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        List<ScriptGoldens> all = distinctScripts().stream().map(this::load).toList();
        try (DeviceRenderer renderer = options.device().open(terminal)) {
            Checker checker = golden.checker(exact);
            Progress progress = terminal.progress(
                    "Checking", all.stream().mapToInt(ScriptGoldens::frameCount).sum());
            for (ScriptGoldens goldens : all) {
                goldens.render(renderer, goldens.sink(checker, renderer.device(), result -> {}), progress::advance);
            }
            CheckOutcome outcome = new CheckOutcome(golden, checker.results());
            terminal.result(outcome.lines(), outcome::describe);
            return outcome.exitCode();
        }
    }

    private List<Path> distinctScripts() {
        Map<String, Path> byName = new LinkedHashMap<>();
        for (Path script : scripts) {
            Path other = byName.putIfAbsent(Script.nameOf(script), script);
            if (other != null
                    && !other.toAbsolutePath()
                            .normalize()
                            .equals(script.toAbsolutePath().normalize())) {
                throw new BadInputException(other + " and " + script
                        + " have one name, so their golden frames would too." + " Rename one, or check them apart.");
            }
        }
        return List.copyOf(byName.values());
    }

    private ScriptGoldens load(Path script) {
        Selection selection = options.load(script);
        RenderSettings settings = options.settings(selection.timeline().film().goldenSize());
        return new ScriptGoldens(script, selection, settings, golden.baselinesOf(script));
    }
}
