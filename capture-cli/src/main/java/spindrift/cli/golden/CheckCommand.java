package spindrift.cli.golden;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.terminal.Progress;
import spindrift.cli.terminal.Terminal;
import spindrift.core.build.Build;
import spindrift.core.device.Device;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileGuard;
import spindrift.film.ScriptInfo;
import spindrift.film.source.Selection;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.check.CapturedFrame;
import spindrift.golden.check.CheckedScript;
import spindrift.golden.check.Checker;
import spindrift.golden.check.Orphans;
import spindrift.golden.check.Shard;
import spindrift.golden.review.ReportWriter;
import spindrift.world.source.DeviceRenderer;

/** The {@code check} command, which renders golden frames and compares them with their baselines. */
@Command(
        name = "check",
        description = "Render golden frames and compare them with their baselines.",
        footer = {
            "  spindrift check shots",
            "  spindrift check shots --shard 2/4 --report report-2",
            "  spindrift check film.groovy --size 1920x1080 --exact --repeat 2"
        })
public final class CheckCommand implements Callable<Integer>, ReportingCommand {
    private static final Pattern SHARD = Pattern.compile("(\\d{1,4})/(\\d{1,4})");
    private static final int MAX_REPEATS = 100;

    private final Terminal terminal;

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

    public CheckCommand(Terminal terminal) {
        this.terminal = terminal;
    }

    @Override
    public Integer call() {
        CheckRun run = golden.start(paths, options.files());
        return run.run(() -> check(run));
    }

    @Override
    public Optional<ReportWriter> openReport() {
        return Optional.of(golden.start(paths, options.files()).output());
    }

    private int check(CheckRun run) {
        if (repeat < 1 || repeat > MAX_REPEATS) {
            throw new BadInputException("--repeat is from 1 to " + MAX_REPEATS + ", not " + repeat + ".");
        }
        Optional.ofNullable(family).ifPresent(Baseline::requireFamily);
        shareOf(List.of());
        ScriptFolders files = ScriptFolders.of(paths);
        ScriptSuite suite = ScriptSuite.load(files, options, golden, terminal);
        List<ScriptGoldens> all = suite.checked().stream().map(this::goldensOf).toList();
        List<CheckedScript> scripts = suite.evaluated().stream()
                .map(each -> CheckedScript.of(each.script(), each.inputs(), Path.of("")))
                .toList();
        List<GoldenId> ids =
                all.stream().flatMap(goldens -> goldens.ids().stream()).toList();
        Shard share = shareOf(ids).withInputs(verdictInputs(all, scripts));
        Set<GoldenId> own = Set.copyOf(share.pick(ids));
        List<ScriptGoldens> work = all.stream()
                .map(goldens -> goldens.only(each -> own.contains(each.golden().id())))
                .filter(goldens -> !goldens.goldens().isEmpty())
                .toList();
        Checker checker = run.begin(work, new Checker.Suite(share, scripts, suite.skipped()), exact);
        if (!work.isEmpty()) {
            render(work, checker);
        }
        if (share.number() == 1 && !share.narrowed()) {
            findOrphans(files, suite, all, checker);
        }
        return run.publish(checker.finish(), false).print(terminal);
    }

    /** Returns the inputs that decide the verdicts, except the device and paths, which differ between machines. */
    private List<String> verdictInputs(List<ScriptGoldens> all, List<CheckedScript> scripts) {
        Set<GoldenId> ids =
                all.stream().flatMap(goldens -> goldens.ids().stream()).collect(Collectors.toSet());
        Stream<String> baselines = all.stream()
                .map(goldens -> golden.baselinesOf(goldens.script()))
                .distinct()
                .flatMap(folder -> Baseline.allIn(folder).stream())
                .filter(baseline -> ids.contains(baseline.id()))
                .map(baseline -> CheckedScript.hashOf(baseline.picture()));
        return Stream.of(
                        Stream.of(Build.hash(), "exact " + exact, "repeat " + repeat),
                        all.stream()
                                .map(goldens -> goldens.source().film().rate().toString()),
                        scripts.stream()
                                .flatMap(script -> script.inputs().stream())
                                .map(CheckedScript.Input::sha256)
                                .sorted(),
                        baselines)
                .flatMap(Function.identity())
                .toList();
    }

    private Shard shareOf(List<GoldenId> ids) {
        Matcher parts = SHARD.matcher(shard);
        if (!parts.matches()
                || Integer.parseInt(parts.group(1)) < 1
                || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw new BadInputException("'" + shard + "' is not a shard. Write it like 2/4, counting from 1.");
        }
        return Shard.of(ids, Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), options.narrowed());
    }

    private void render(List<ScriptGoldens> work, Checker checker) {
        try (DeviceRenderer renderer = options.device().open(terminal)) {
            Device device = renderer.device();
            Progress progress = terminal.progress(
                    "Checking",
                    work.stream().mapToInt(goldens -> goldens.frames().size()).sum());
            for (ScriptGoldens goldens : work) {
                try (RepeatRenders repeats = new RepeatRenders()) {
                    IntStream.range(1, repeat)
                            .forEach(again -> repeats.add(goldens, device, options.device(), terminal));
                    goldens.capture((each, window) -> checker.check(
                                    each.golden(),
                                    new CapturedFrame(
                                            window,
                                            goldens.provenanceOf(each, device),
                                            Objects.requireNonNullElse(family, device.family()),
                                            repeats.picturesOf(each.frame()))))
                            .render(renderer, progress::advance);
                }
            }
        }
    }

    private void findOrphans(ScriptFolders files, ScriptSuite suite, List<ScriptGoldens> all, Checker checker) {
        List<Orphans.DeclaredGoldens> claims = Stream.concat(
                        all.stream().map(goldens -> claimsOf(goldens.script(), goldens.ids())),
                        suite.shotless().stream().map(each -> claimsOf(each.script(), List.of())))
                .toList();
        Set<Path> known = suite.evaluated().stream()
                .flatMap(each -> each.inputs().stream())
                .collect(Collectors.toSet());
        Map<Path, List<Orphans.DeclaredGoldens>> byFolder = claims.stream()
                .collect(Collectors.groupingBy(
                        each -> FileGuard.realPath(golden.baselinesOf(each.script())),
                        TreeMap::new,
                        Collectors.toList()));
        for (List<Orphans.DeclaredGoldens> sharing : byFolder.values()) {
            List<Path> scripts =
                    sharing.stream().map(Orphans.DeclaredGoldens::script).toList();
            for (Baseline orphan : Orphans.in(
                    golden.baselinesOf(scripts.get(0)), sharing, ScriptFolders.areAllKnown(scripts, known))) {
                checker.addOrphan(
                        orphan,
                        Orphans.scriptNamedBy(sharing, orphan)
                                .orElse(sharing.get(0))
                                .script());
            }
        }
        if (golden.baselines == null && !claims.isEmpty()) {
            // Finds the baselines in folders whose last script has been deleted.
            files.baselineFolders().stream()
                    .filter(folder -> !byFolder.containsKey(FileGuard.realPath(folder)))
                    .flatMap(folder -> Orphans.in(folder, List.of(), true).stream())
                    .filter(Baseline::namesScript)
                    .forEach(orphan -> checker.addOrphan(orphan, claims.get(0).script()));
        }
    }

    private static Orphans.DeclaredGoldens claimsOf(Path script, List<GoldenId> ids) {
        return new Orphans.DeclaredGoldens(script, ScriptInfo.nameOf(script), ids);
    }

    private ScriptGoldens goldensOf(ScriptSuite.Loaded loaded) {
        Selection selection = loaded.selection().orElseThrow();
        return ScriptGoldens.of(
                loaded.script(),
                selection,
                options.settings(selection.timeline().film().goldenSize()),
                golden);
    }
}
