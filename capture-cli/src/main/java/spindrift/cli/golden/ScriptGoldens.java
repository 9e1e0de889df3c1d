package spindrift.cli.golden;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import spindrift.cli.terminal.Terminal;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Device;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Script;
import spindrift.farm.job.Selection;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.check.CheckResult;
import spindrift.golden.check.Checker;
import spindrift.golden.check.GoldenFrame;
import spindrift.golden.check.Take;
import spindrift.golden.review.Entry;
import spindrift.golden.ruler.Footage;
import spindrift.world.film.Golden;
import spindrift.world.film.Parameter;
import spindrift.world.state.Build;
import spindrift.world.state.ShotRange;
import spindrift.world.state.WorldSource;

/** The golden frames among some frames of a script, in the terms of the golden-frames module. */
public record ScriptGoldens(Path script, WorldSource source, RenderSettings settings, List<Marked> marked) {
    /** A golden frame, and its number in the film. */
    public record Marked(GoldenFrame golden, long frame) {}

    static ScriptGoldens of(Path script, Selection selection, RenderSettings settings, GoldenOptions folders) {
        WorldSource source = WorldSource.of(selection.source());
        Map<String, String> parameters = source.film().parameters().stream()
                .filter(Parameter::overridden)
                .collect(Collectors.toMap(Parameter::name, Parameter::value));
        List<Marked> marked = new ArrayList<>();
        for (ShotRange range : source.timeline().shots()) {
            for (Golden golden : range.shot().goldens()) {
                String name =
                        String.join("/", Script.nameOf(script), range.shot().name(), golden.label());
                GoldenId id = GoldenId.of(name, settings, parameters);
                GoldenFrame frame =
                        new GoldenFrame(id, golden.criteria().under(id.variant()), script, folders.baselinesOf(script));
                marked.add(new Marked(frame, range.first() + golden.frame()));
            }
        }
        return new ScriptGoldens(script, source, settings, marked).only(each -> selection.contains(each.frame));
    }

    /** Those of a render, which must hold every frame that their check needs. */
    public static ScriptGoldens of(Path script, RenderJob job, GoldenOptions folders) {
        ScriptGoldens goldens = of(script, job.selection(), job.settings(), folders);
        if (goldens.marked.isEmpty()) {
            throw new BadInputException("None of the chosen frames is golden, so there is nothing to check. 'spindrift"
                    + " inspect --summary' lists those that are. Choose one of them too, or leave out --check.");
        }
        goldens.frames().stream()
                .filter(frame -> !job.selection().contains(frame))
                .findFirst()
                .ifPresent(frame -> {
                    throw new BadInputException("The script expects a shimmer, which needs frame " + frame
                            + " of the film. Choose it too.");
                });
        return goldens;
    }

    ScriptGoldens only(Predicate<Marked> wanted) {
        return new ScriptGoldens(
                script, source, settings, marked.stream().filter(wanted).toList());
    }

    public List<GoldenId> ids() {
        return marked.stream().map(each -> each.golden.id()).toList();
    }

    /** Each that must be rendered. */
    public NavigableSet<Long> frames() {
        return sitting((each, footage) -> {}).frames();
    }

    Sitting sitting(BiConsumer<Marked, Footage> taker) {
        return new Sitting(
                Script.of(script),
                source,
                settings,
                marked.stream()
                        .map(each -> new Sitting.Look(
                                each.frame,
                                each.golden.criteria().needsMotion(),
                                footage -> taker.accept(each, footage)))
                        .toList());
    }

    Provenance provenanceOf(Marked each, Device device) {
        String described = settings.size() + " " + settings.quality().name().toLowerCase(Locale.ROOT) + " x"
                + settings.samples() + " at " + source.film().rate() + " fps";
        return new Provenance(
                device.model(),
                device.driver(),
                Build.hash(),
                described,
                source.stateAt(each.frame).hash());
    }

    /** Checks the golden frames among those that it is given, and logs each verdict. */
    public FrameSink sink(Checker checker, Device device, Terminal terminal) {
        return sitting((each, footage) -> {
                    CheckResult result = checker.check(
                            each.golden, new Take(footage, provenanceOf(each, device), device.family(), List.of()));
                    terminal.log(Entry.headline(result.id().name(), result.verdict()));
                })
                .sink();
    }
}
