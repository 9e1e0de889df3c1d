package spindrift.cli.command;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSink;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.Device;
import spindrift.farm.job.FrameList;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Script;
import spindrift.farm.job.Selection;
import spindrift.farm.line.Line;
import spindrift.farm.line.Renderer;
import spindrift.farm.piece.Keys;
import spindrift.farm.piece.Order;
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
                    String name =
                            String.join("/", Script.nameOf(script), range.shot().name(), golden.label());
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

    boolean has(long frame) {
        return ids.containsKey(frame);
    }

    /** Renders the golden frames alone, and writes nothing. */
    void render(Renderer renderer, FrameSink sink, Runnable progress) {
        Selection goldens = Selection.wholeFilm(timeline)
                .only(FrameList.of(ids.keySet().stream().mapToLong(Long::longValue)));
        RenderJob job = new RenderJob(Script.of(script), goldens, settings, List.of());
        Keys keys = Keys.on(renderer.device().kind(), job);
        List<Order.Step> steps = goldens.frames()
                .mapToObj(frame -> new Order.Step(frame, keys.frame(frame), Optional.empty(), List.of()))
                .toList();
        new Line(job, renderer, frame -> progress.run())
                .fill(List.of(new Order(steps, Optional.empty())), List.of(sink));
    }

    /** Checks the golden frames among those that it is given. */
    FrameSink sink(Checker checker, Device device, Consumer<CheckResult> listener) {
        return FrameSink.of((number, frame) -> {
            for (GoldenId id : ids.getOrDefault(number, List.of())) {
                Provenance made = new Provenance(
                        device.kind(), Build.hash(), timeline.stateAt(number).hash());
                listener.accept(checker.check(new GoldenFrame(id, script, baselines, made), frame));
            }
        });
    }
}
