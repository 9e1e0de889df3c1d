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
import spindrift.core.build.Build;
import spindrift.core.device.Device;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSink;
import spindrift.core.frame.RenderSettings;
import spindrift.farm.job.RenderJob;
import spindrift.film.GoldenMarker;
import spindrift.film.ScriptInfo;
import spindrift.film.ScriptParameter;
import spindrift.film.source.Selection;
import spindrift.film.timeline.ShotRange;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.check.CapturedFrame;
import spindrift.golden.check.CheckResult;
import spindrift.golden.check.Checker;
import spindrift.golden.check.GoldenFrame;
import spindrift.golden.metric.FrameWindow;
import spindrift.golden.review.ReviewEntry;
import spindrift.world.state.WorldSource;

/** The golden frames among some frames of a script, in the terms of the golden-frames module. */
public record ScriptGoldens(Path script, WorldSource source, RenderSettings settings, List<NumberedGolden> goldens) {
    /** A golden frame, and its number in the film. */
    public record NumberedGolden(GoldenFrame golden, long frame) {}

    static ScriptGoldens of(Path script, Selection selection, RenderSettings settings, GoldenOptions folders) {
        WorldSource source = WorldSource.of(selection.source());
        Map<String, String> parameters = source.film().parameters().stream()
                .filter(ScriptParameter::overridden)
                .collect(Collectors.toMap(ScriptParameter::name, ScriptParameter::value));
        List<NumberedGolden> marked = new ArrayList<>();
        for (ShotRange range : source.timeline().shots()) {
            for (GoldenMarker golden : range.shot().goldens()) {
                String name =
                        String.join("/", ScriptInfo.nameOf(script), range.shot().name(), golden.label());
                GoldenId id = GoldenId.of(name, settings, parameters);
                GoldenFrame frame = new GoldenFrame(
                        id, golden.criteria().forVariant(id.variant()), script, folders.baselinesOf(script));
                marked.add(new NumberedGolden(frame, range.first() + golden.frame()));
            }
        }
        return new ScriptGoldens(script, source, settings, marked).only(each -> selection.contains(each.frame));
    }

    /** Those of a render, which must hold every frame that their check needs. */
    public static ScriptGoldens of(Path script, RenderJob job, GoldenOptions folders) {
        ScriptGoldens goldens = of(script, job.selection(), job.settings(), folders);
        if (goldens.goldens.isEmpty()) {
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

    ScriptGoldens only(Predicate<NumberedGolden> wanted) {
        return new ScriptGoldens(
                script, source, settings, goldens.stream().filter(wanted).toList());
    }

    public List<GoldenId> ids() {
        return goldens.stream().map(each -> each.golden.id()).toList();
    }

    /** Each that must be rendered. */
    public NavigableSet<Long> frames() {
        return capture((each, window) -> {}).frames();
    }

    GoldenCapture capture(BiConsumer<NumberedGolden, FrameWindow> receiver) {
        return new GoldenCapture(
                ScriptInfo.of(script),
                source,
                settings,
                goldens.stream()
                        .map(each -> new GoldenCapture.CaptureRequest(
                                each.frame,
                                each.golden.criteria().needsMotion(),
                                window -> receiver.accept(each, window)))
                        .toList());
    }

    Provenance provenanceOf(NumberedGolden each, Device device) {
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
        return capture((each, window) -> {
                    CheckResult result = checker.check(
                            each.golden,
                            new CapturedFrame(window, provenanceOf(each, device), device.family(), List.of()));
                    terminal.log(ReviewEntry.headline(result.id().name(), result.verdict()));
                })
                .sink();
    }
}
