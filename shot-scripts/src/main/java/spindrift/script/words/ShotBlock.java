package spindrift.script.words;

import groovy.lang.Closure;
import groovy.lang.DelegatesTo;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import spindrift.core.camera.CameraTrack;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.math.Measure;
import spindrift.core.time.FrameRate;
import spindrift.core.time.Time;
import spindrift.film.AllowedHazard;
import spindrift.film.CameraHazard;
import spindrift.film.ClockMap;
import spindrift.film.Edit;
import spindrift.film.GradeCurves;
import spindrift.film.Scene;
import spindrift.film.Shot;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneEnd;

/** The words of {@code shot { }}. A shot with its own scene also accepts the scene's words. */
public sealed class ShotBlock extends SceneBlock permits GameShotBlock {

    private static final Time MAX_SHOT_LENGTH = Time.ofSeconds(Limit.DURATION.high());

    private record Length(Time span, SourceLocation place) {}

    private final String shotName;
    private final Optional<String> sharedScene;
    private final GoldenWords goldens = new GoldenWords();
    private final TitleWords titles = new TitleWords();
    private final List<AllowedHazard> allowances = new ArrayList<>();
    private final EditWords edits = new EditWords();
    private final OnlyWord only = new OnlyWord();
    private final CropWord crop = new CropWord();
    private @Nullable ChartWord chart;
    private SceneEnd filmed = SceneEnd.START;
    private @Nullable Length duration;
    private @Nullable CameraBlock camera;
    private GradeCurves grade = Evaluation.current().settings().grade();
    private Curve exposureStops = Curve.constant(0);
    private Curve actionSpeed = Curve.constant(1);
    private Curve skySpeed = Curve.constant(1);

    ShotBlock(String shotName, Optional<String> sharedScene) {
        this.shotName = shotName;
        this.sharedScene = sharedScene;
    }

    /** Sets the shot's length, rounded to the nearest frame. */
    @Word("duration 4.s")
    public void duration(Object span) {
        once("duration");
        duration = new Length(ScriptValues.span("The duration", span), SourceLocation.here());
    }

    /** Defines the camera's position and aim. */
    @Word("camera { key 0.s, at: [0, 9, 0], lookAt: [0, 6, -100] }")
    public void camera(@DelegatesTo(CameraBlock.class) Closure<?> body) {
        once("camera");
        camera = Evaluation.current().scope().runBlock(new CameraBlock(), body);
    }

    /** Shows a ship's voyage on a sea chart, in place of the scene. The shot needs no camera. */
    @Word("chart 'tern'")
    public void chart(CharSequence ship) {
        chart(Map.of(), ship);
    }

    /** Shows a ship's voyage on a sea chart, {@code until:} a time of the scene. */
    @Word("chart 'tern', until: 10.min, title: 'The Outer Isles', centre: [0, -500], width: 6.km")
    public void chart(Map<String, ?> named, CharSequence ship) {
        once("chart");
        chart = new ChartWord(named, ship.toString());
    }

    /** Brightens or darkens the image by {@code stops:}. */
    @Word("exposure stops: -1")
    public void exposure(Map<String, ?> named) {
        once("exposure");
        exposureStops =
                new Arguments("exposure", named, "stops").requiredCurve("stops", Measure.PLAIN, GradeCurves.EXPOSURE);
    }

    /** Changes the film's grade for this shot, word by word. */
    @Word("grade { contrast 1.1; vignette 0.3 }")
    public void grade(@DelegatesTo(GradeBlock.class) Closure<?> body) {
        once("grade");
        grade = GradeBlock.evaluate(grade, body);
    }

    /** Draws only these actors, on a transparent ground. All else still hides them, lights them and shows in them. */
    @Word("only 'tern', 'gun'")
    public void only(Object... actors) {
        once("only");
        only.set(actors);
    }

    /** Sets where an output of another shape looks: {@code follow:} an actor, or at a {@code centre:}. */
    @Word("crop follow: 'tern'")
    public void crop(Map<String, ?> named) {
        once("crop");
        crop.set(named);
    }

    /** Slows, freezes or speeds up the whole world. 1 is real time. */
    @Word("speed 0.25")
    public void speed(Object speed) {
        speed(Collections.singletonMap("action", speed));
    }

    /** Sets the clock speeds: {@code action:} for waves and lightning, and {@code sky:} for sun and weather. */
    @Word("speed action: 1, sky: 600")
    public void speed(Map<String, ?> named) {
        once("speed");
        Arguments arguments = new Arguments("speed", named, "action", "sky");
        actionSpeed =
                arguments.curve("action", Measure.PLAIN, ClockMap.ACTION_SPEED).orElse(actionSpeed);
        skySpeed = arguments.curve("sky", Measure.PLAIN, ClockMap.SKY_SPEED).orElse(actionSpeed);
    }

    /** Suppresses one kind of {@code lint} warning for the whole shot. */
    @Word("allow 'water'")
    public void allow(CharSequence hazard) {
        allow(Map.of(), hazard);
    }

    /** Suppresses one kind of {@code lint} warning {@code from:} one time {@code to:} another. */
    @Word("allow 'water', from: 1.s, to: 3.s")
    public void allow(Map<String, ?> named, CharSequence hazard) {
        Arguments arguments = new Arguments("allow", named, "from", "to");
        Time from = arguments.optional("from", ScriptValues::time).orElse(Time.ZERO.minus(MAX_SHOT_LENGTH));
        Time to = arguments.optional("to", ScriptValues::time).orElse(MAX_SHOT_LENGTH);
        if (to.before(from)) {
            throw new BadInputException("The 'to:' of 'allow' is before its 'from:'. Swap them.");
        }
        allowances.add(new AllowedHazard(
                ScriptValues.choice("What is allowed", hazard, List.of(CameraHazard.values())), from, to));
    }

    /** Dissolves from the previous shot, over a span centred on the cut. */
    @Word("dissolve 0.5.s")
    public void dissolve(Object span) {
        once("dissolve");
        edits.set("dissolve", span);
    }

    /** Fades in from black. */
    @Word("fadeIn 1.s")
    public void fadeIn(Object span) {
        once("fadeIn");
        edits.set("fadeIn", span);
    }

    /** Fades out to black. */
    @Word("fadeOut 1.s")
    public void fadeOut(Object span) {
        once("fadeOut");
        edits.set("fadeOut", span);
    }

    EditWords edits() {
        return edits;
    }

    /** Shows text over the whole shot. */
    @Word("title 'Spindrift'")
    public void title(Object text) {
        titles.title(Map.of(), text);
    }

    /** Shows text over the image {@code at:} a time. */
    @Word("title 'Spindrift', at: 1.s, hold: 2.s")
    public void title(Map<String, ?> named, Object text) {
        titles.title(named, text);
    }

    /** Shows a logo over the whole shot. */
    @Word("logo 'studio.png'")
    public void logo(Object file) {
        titles.logo(Map.of(), file);
    }

    /** Shows a logo over the image {@code at:} a time. */
    @Word("logo 'studio.png', at: 1.s, hold: 2.s, width: 0.3")
    public void logo(Map<String, ?> named, Object file) {
        titles.logo(named, file);
    }

    /** Plays an audio file from the shot's start. */
    @Word("sound 'hit.wav'")
    public void sound(Object file) {
        sound(Map.of(), file);
    }

    /** Plays an audio file {@code at:} a time of the shot, which may be negative. It plays on past the shot's end. */
    @Word("sound 'vo.wav', at: 1.s, gain: -3, duck: 8")
    public void sound(Map<String, ?> named, Object file) {
        Evaluation.current().settings().mastering().sounds().addCue(Optional.of(shotName), named, file);
    }

    /** Marks the frame {@code at:} a time for comparison with a baseline. */
    @Word("golden 'bolt', at: 1.2.s")
    public void golden(Map<String, ?> named, CharSequence label) {
        goldens.golden(named, label.toString());
    }

    /** Names a rectangle, in fractions of the image from its left and top. */
    @Word("region 'sea', x: [0, 1], y: [0.6, 1]")
    public void region(Map<String, ?> named, CharSequence name) {
        goldens.region(named, name.toString());
    }

    /** Sets the ranges that metrics must fall within, in a region of the golden frames. */
    @Word("expect 'sea', foam: [0.01, 0.05]")
    public void expect(Map<String, ?> named, CharSequence region) {
        goldens.expect(named, region.toString());
    }

    @Override
    void requireOwnScene(String word) {
        if (sharedScene.isPresent()) {
            throw new BadInputException("This shot films a shared scene, so it cannot set '" + word
                    + "'. Move that into scene('" + sharedScene.get() + "') { }.");
        }
    }

    /** Builds the shot. {@code overrun} is the number of frames past its end that the next shot's dissolve shows. */
    Shot toShot(String name, Scene scene, FilmSettings settings, Time from, long overrun) {
        FrameRate rate = settings.rate();
        Length length = required(duration, name, "duration");
        long frameCount = rate.nearestFrame(length.span().seconds());
        if (frameCount < 1) {
            throw length.place().error("The duration is under half a frame at " + rate + " fps. Make it longer.");
        }

        ClockMap action = new ClockMap(from, actionSpeed);
        Edit edit = edits.toEdit(rate, frameCount, settings.handles());
        CameraContext context = new CameraContext(
                scene,
                settings::seed,
                action,
                new ClockMap(from, skySpeed),
                rate,
                frameCount,
                Math.max(edit.beforeCut(), edit.handleFrames()),
                Math.max(overrun, edit.handleFrames()));
        double lastS = action.sceneTimeAt(rate.timeAt(frameCount + context.tailFrames() - 1))
                .seconds();
        if (scene instanceof WorldScene world) {
            length.place()
                    .check(() -> world.entities()
                            .forEach(entity -> entity.checkSceneTime("The shot '" + name + "'", lastS)));
        }
        List<String> subjects = only.namesIn(context);
        Optional<ChartWord.ChartShot> charted = Optional.ofNullable(chart)
                .map(word -> word.toShot(context, settings.size(), filmed, camera != null, subjects));
        CameraBlock words = scene instanceof OpenGameScene || charted.isPresent()
                ? Objects.requireNonNullElseGet(camera, CameraBlock::new)
                : required(camera, name, "camera");
        CameraTrack track = charted.map(ChartWord.ChartShot::camera).orElseGet(() -> trackOf(name, words, context));
        return new Shot(
                name,
                scene.name(),
                frameCount + 2 * edit.handleFrames(),
                action,
                new ClockMap(from, skySpeed),
                track,
                exposureStops,
                goldens.goldens(length.span(), rate, frameCount).stream()
                        .map(golden -> golden.shiftedBy(edit.handleFrames()))
                        .toList(),
                goldens.regions(),
                words.optics().toOptics(context, track),
                edit,
                grade,
                titles.toTitles(length.span()),
                allowances,
                subjects,
                crop.centreFor(context, track, settings.size()),
                charted.map(ChartWord.ChartShot::spec));
    }

    /** Returns the script's camera or, in a game's shot that has at most a shutter, the game's own. */
    private static CameraTrack trackOf(String shot, CameraBlock words, CameraContext context) {
        if (context.scene() instanceof OpenGameScene game) {
            boolean scripted = words.hasWordBesides("shutter");
            game.admit(shot, context, scripted);
            if (!scripted) {
                return game.ownCamera(context);
            }
        }
        return words.toTrack(context);
    }

    /** Returns the last moment that the shot films. It is not rounded to a frame, so it is the same at any rate. */
    SceneEnd end(Time from) {
        Time span = required(duration, shotName, "duration").span();
        SceneEnd own = SceneEnd.at(
                new ClockMap(from, actionSpeed).sceneTimeAt(span), new ClockMap(from, skySpeed).sceneTimeAt(span));
        return Optional.ofNullable(chart)
                .flatMap(ChartWord::end)
                .filter(until -> SceneEnd.ORDER.compare(until, own) > 0)
                .orElse(own);
    }

    /** Sets the last moment of its scene that this shot or an earlier one films. */
    void setFilmed(SceneEnd end) {
        filmed = end;
    }

    private static <T> T required(@Nullable T value, String shot, String word) {
        if (value == null) {
            throw new BadInputException(
                    "The shot '" + shot + "' has no " + word + ". Add one: " + Vocabulary.SHOT.usage(word));
        }
        return value;
    }
}
