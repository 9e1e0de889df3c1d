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
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import spindrift.cli.options.ScriptOptions;
import spindrift.cli.terminal.Progress;
import spindrift.cli.terminal.Terminal;
import spindrift.engine.error.BadInputException;
import spindrift.engine.gl.Device;
import spindrift.farm.job.Selection;
import spindrift.farm.line.DeviceRenderer;
import spindrift.golden.baseline.Baseline;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.check.Checker;
import spindrift.golden.check.Orphans;
import spindrift.golden.check.Share;
import spindrift.golden.check.Take;

/** Renders golden frames and compares them with their baselines. */
@Command(
        name = "check",
        description = "Render golden frames and compare them with their baselines.",
        sortOptions = false,
        abbreviateSynopsis = true,
        footerHeading = "%nExamples:%n",
        footer = {
            "  spindrift check shots",
            "  spindrift check shots --shard 2/4 --report report-2",
            "  spindrift check film.groovy --size 1920x1080 --exact --repeat 2"
        })
public final class CheckCommand implements Callable<Integer> {
    private static final Pattern SHARD = Pattern.compile("(\\d{1,4})/(\\d{1,4})");
    private static final int MOST_REPEATS = 100;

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
        if (repeat < 1 || repeat > MOST_REPEATS) {
            throw new BadInputException("--repeat is from 1 to " + MOST_REPEATS + ", not " + repeat + ".");
        }
        Optional.ofNullable(family).ifPresent(Baseline::requireFamily);
        List<ScriptGoldens> all =
                ScriptFolders.expand(paths).stream().map(this::load).toList();
        List<GoldenId> ids =
                all.stream().flatMap(goldens -> goldens.ids().stream()).toList();
        Share share = shareOf(ids);
        Set<GoldenId> own = Set.copyOf(share.pick(ids));
        List<ScriptGoldens> work = all.stream()
                .map(goldens -> goldens.only(each -> own.contains(each.golden().id())))
                .filter(goldens -> !goldens.marked().isEmpty())
                .toList();
        Checker checker = work.isEmpty() ? golden.checker(exact, share) : render(work, share);
        if (share.shard() == 1 && !share.narrowed()) {
            findOrphans(all, checker);
        }
        return golden.publish(checker.finish(), false).print(terminal);
    }

    private Share shareOf(List<GoldenId> ids) {
        Matcher parts = SHARD.matcher(shard);
        if (!parts.matches()
                || Integer.parseInt(parts.group(1)) < 1
                || Integer.parseInt(parts.group(1)) > Integer.parseInt(parts.group(2))) {
            throw new BadInputException("'" + shard + "' is not a shard. Write it like 2/4, counting from 1.");
        }
        return Share.of(ids, Integer.parseInt(parts.group(1)), Integer.parseInt(parts.group(2)), options.narrowed());
    }

    /** The old report stays until the device is known to be there. */
    private Checker render(List<ScriptGoldens> work, Share share) {
        try (DeviceRenderer renderer = options.device().open(terminal)) {
            Checker checker = golden.checker(exact, share);
            Device device = renderer.device();
            Progress progress = terminal.progress(
                    "Checking",
                    work.stream().mapToInt(goldens -> goldens.frames().size()).sum());
            for (ScriptGoldens goldens : work) {
                try (Repeats repeats = new Repeats()) {
                    IntStream.range(1, repeat)
                            .forEach(again -> repeats.add(goldens, device, options.device(), terminal));
                    goldens.sitting((each, footage) -> checker.check(
                                    each.golden(),
                                    new Take(
                                            footage,
                                            goldens.provenanceOf(each, device),
                                            Objects.requireNonNullElse(family, device.family()),
                                            repeats.picturesOf(each.frame()))))
                            .render(renderer, progress::advance);
                }
            }
            return checker;
        }
    }

    private void findOrphans(List<ScriptGoldens> all, Checker checker) {
        Map<Path, List<ScriptGoldens>> byFolder = all.stream()
                .collect(Collectors.groupingBy(
                        goldens -> ScriptFolders.whole(golden.baselinesOf(goldens.script())),
                        TreeMap::new,
                        Collectors.toList()));
        byFolder.forEach((folder, sharing) -> {
            List<Path> scripts = sharing.stream().map(ScriptGoldens::script).toList();
            List<GoldenId> claimed =
                    sharing.stream().flatMap(goldens -> goldens.ids().stream()).toList();
            Orphans.in(folder, claimed, ScriptFolders.areAll(scripts))
                    .forEach(orphan -> checker.orphan(orphan, scripts.get(0)));
        });
    }

    private ScriptGoldens load(Path script) {
        Selection selection = options.load(script);
        return ScriptGoldens.of(
                script, selection, options.settings(selection.timeline().film().goldenSize()), golden);
    }
}
