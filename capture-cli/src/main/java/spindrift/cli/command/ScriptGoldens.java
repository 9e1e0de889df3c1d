package spindrift.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Device;
import spindrift.farm.job.FrameList;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Selection;
import spindrift.golden.baseline.Baselines;
import spindrift.golden.baseline.GoldenId;
import spindrift.golden.baseline.Provenance;
import spindrift.golden.check.CheckResult;
import spindrift.golden.check.Checker;
import spindrift.golden.check.GoldenFrame;
import spindrift.world.film.Golden;
import spindrift.world.film.Parameter;
import spindrift.world.state.Build;
import spindrift.world.state.ShotRange;
import spindrift.world.state.Timeline;

/** The golden frames among some frames of a script, in the terms of the golden-frames module. */
final class ScriptGoldens {
    private final Path script;
    private final Timeline timeline;
    private final RenderSettings settings;
    private final Baselines baselines;

    /** By the film's frame. Two labels may share one. */
    private final Map<Long, List<GoldenId>> ids = new TreeMap<>();

    ScriptGoldens(Path script, Selection selection, RenderSettings settings, Baselines baselines) {
        this.script = script;
        this.settings = settings;
        this.baselines = baselines;
        timeline = selection.timeline();
        Map<String, String> parameters = timeline.film().parameters().stream()
                .filter(Parameter::overridden)
                .collect(Collectors.toMap(Parameter::name, Parameter::value));
        for (ShotRange range : timeline.shots()) {
            for (Golden golden : range.shot().goldens()) {
                long frame = range.first() + golden.frame();
                if (selection.contains(frame)) {
                    String name = String.join(
                            "/", ScriptOptions.nameOf(script), range.shot().name(), golden.label());
                    ids.computeIfAbsent(frame, first -> new ArrayList<>()).add(GoldenId.of(name, settings, parameters));
                }
            }
        }
        if (ids.isEmpty()) {
            throw new BadInputException("None of the chosen frames is golden, so there is nothing to check. 'spindrift"
                    + " inspect --summary' lists those that are. Choose one of them too, or leave out --check.");
        }
    }

    int frameCount() {
        return ids.size();
    }

    /** A job that renders the golden frames alone, and writes nothing. */
    RenderJob job() {
        Selection goldens = Selection.wholeFilm(timeline).only(FrameList.of(ids.keySet()));
        return new RenderJob(ScriptOptions.nameOf(script), goldens, settings, List.of());
    }

    /** Checks the golden frames among those that it is given. */
    FrameSink sink(Checker checker, Device device, Consumer<CheckResult> listener) {
        return new FrameSink() {
            @Override
            public void accept(long frameNumber, Frame frame) {
                for (GoldenId id : ids.getOrDefault(frameNumber, List.of())) {
                    Provenance made = new Provenance(
                            device.kind(),
                            Build.hash(),
                            timeline.stateAt(frameNumber).hash());
                    listener.accept(checker.check(new GoldenFrame(id, script, baselines, made), frame));
                }
            }

            @Override
            public void finish() {}

            @Override
            public void close() {}
        };
    }
}
