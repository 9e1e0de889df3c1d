package spindrift.golden.run;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.NavigableSet;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import spindrift.core.criteria.Criteria;
import spindrift.core.device.Device;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.RenderSettings;
import spindrift.film.GoldenMarker;
import spindrift.film.ScriptInfo;
import spindrift.film.ScriptParameter;
import spindrift.film.Shot;
import spindrift.film.source.FrameSource;
import spindrift.film.source.Selection;
import spindrift.film.timeline.ShotRange;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.check.GoldenFrame;
import spindrift.golden.metric.FrameWindow;

/** The golden frames of one script's film, with the source and settings that render them. */
public record FilmGoldens(Path script, FrameSource source, RenderSettings settings, List<GoldenFrame> goldens) {
    /** Returns the golden frames that a selection holds. */
    public static FilmGoldens of(Path script, Selection selection, RenderSettings settings, CheckFolders folders) {
        Map<String, String> parameters = selection.source().film().parameters().stream()
                .filter(ScriptParameter::overridden)
                .collect(Collectors.toMap(ScriptParameter::name, ScriptParameter::value));
        List<GoldenFrame> goldens = new ArrayList<>();
        for (ShotRange range : selection.timeline().shots()) {
            for (GoldenMarker marker : range.shot().goldens()) {
                GoldenId id = GoldenId.of(nameOf(script, range.shot(), marker.label()), settings, parameters);
                Criteria criteria = marker.criteria().forVariant(id.variant());
                goldens.add(new GoldenFrame(
                        id, range.first() + marker.frame(), criteria, script, folders.baselinesOf(script)));
            }
        }
        return new FilmGoldens(script, selection.source(), settings, goldens)
                .only(golden -> selection.contains(golden.frame()));
    }

    /** Returns the golden frames of a render, and throws unless its selection has all the frames that they need. */
    public static FilmGoldens ofRender(
            Path script, Selection selection, RenderSettings settings, CheckFolders folders) {
        FilmGoldens film = of(script, selection, settings, folders);
        if (film.goldens.isEmpty()) {
            throw new BadInputException("None of the chosen frames is golden, so there is nothing to check. 'spindrift"
                    + " inspect --summary' lists those that are. Choose one of them too, or leave out --check.");
        }
        for (long frame : film.frames()) {
            if (!selection.contains(frame)) {
                throw new BadInputException(
                        "The script expects a shimmer, which needs frame " + frame + " of the film. Choose it too.");
            }
        }
        return film;
    }

    /** Returns a frame's name, {@code SCRIPT/SHOT/LABEL}. */
    public static String nameOf(Path script, Shot shot, String label) {
        return String.join("/", ScriptInfo.nameOf(script), shot.name(), label);
    }

    FilmGoldens only(Predicate<GoldenFrame> wanted) {
        return new FilmGoldens(
                script, source, settings, goldens.stream().filter(wanted).toList());
    }

    List<GoldenId> ids() {
        return goldens.stream().map(GoldenFrame::id).toList();
    }

    /** Returns every frame that must be rendered, including neighbours. */
    public NavigableSet<Long> frames() {
        return capture((golden, window) -> {}).frames();
    }

    GoldenCapture capture(BiConsumer<GoldenFrame, FrameWindow> receiver) {
        List<GoldenCapture.Request> requests = goldens.stream()
                .map(golden -> new GoldenCapture.Request(
                        golden.frame(), golden.criteria().needsMotion(), window -> receiver.accept(golden, window)))
                .toList();
        return new GoldenCapture(source, settings, requests);
    }

    Provenance provenanceOf(GoldenFrame golden, Device device) {
        String described = settings.size() + " " + settings.quality().name().toLowerCase(Locale.ROOT) + " x"
                + settings.samples() + " at " + source.film().rate() + " fps";
        String state = source.stateAt(golden.frame()).hash();
        return new Provenance(device.model(), device.driver(), source.pixelHash(), described, state);
    }
}
