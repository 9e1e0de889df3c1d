package spindrift.script.words;

import com.google.common.collect.Range;
import com.google.common.collect.RangeSet;
import com.google.common.collect.TreeRangeSet;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.IntFunction;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.script.Spelling;
import spindrift.core.time.Time;
import spindrift.games.take.Game;
import spindrift.games.take.GameEvent;
import spindrift.games.take.InputFile;
import spindrift.games.take.Launch;
import spindrift.games.take.Take;
import spindrift.games.take.TrackedObject;
import spindrift.script.value.Arguments;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;

/** The words of a game's scene. Its times count from tick 0. */
public final class TakeBlock extends Block {
    private static final Time DEFAULT_HOLD = Time.ofSeconds(0.1);
    private static final Map<String, Double> FORWARD_AXES = Map.of("-z", 0.0, "+x", 90.0, "+z", 180.0, "-x", 270.0);
    private static final Limit FRACTION = new Limit("A place in the frame", -1000, 1000, "");

    private record HeldInput(String input, double fromS, double toS) {}

    private final Evaluation run = Evaluation.current();
    private final Game game;

    /** Each gives its events for a tick rate, which may be set after them. */
    private final List<IntFunction<List<GameEvent>>> events = new ArrayList<>();

    private final List<HeldInput> holds = new ArrayList<>();
    private final List<TrackedObject> tracked = new ArrayList<>();
    private final List<String> hidden = new ArrayList<>();
    private final Map<String, SourceLocation> places = new HashMap<>();
    private int tickRate = Take.DEFAULT_TICK_RATE;

    TakeBlock(Game game) {
        this.game = game;
    }

    /** Sets the game's ticks in a second, whatever the film's frame rate. */
    @Word("tickRate 60")
    public void tickRate(Object rate) {
        once("tickRate");
        tickRate = (int) Take.TICK_RATE.check((double) ScriptValues.whole("The tick rate", rate));
    }

    /** Presses a key, a mouse button or a Godot input action {@code at:} a time, for {@code hold:}. */
    @Word("press 'KeyW', at: 0.s, hold: 5.s")
    public void press(Map<String, ?> named, Object input) {
        Arguments arguments = new Arguments("press", named, "at", "hold");
        addPress(requireInput(ScriptValues.text("What is pressed", input)), arguments);
    }

    private void addPress(String input, Arguments arguments) {
        double fromS = timeOf(arguments);
        double holdS = arguments
                .optional("hold", ScriptValues::span)
                .orElse(DEFAULT_HOLD)
                .seconds();
        holds.add(new HeldInput(input, fromS, fromS + holdS));
    }

    /** Returns the presses and releases. Holds of one input that touch or overlap become one. */
    private Stream<GameEvent> pressEvents() {
        Map<String, RangeSet<Long>> held = new TreeMap<>();
        for (HeldInput hold : holds) {
            long first = Math.round(hold.fromS * tickRate);
            held.computeIfAbsent(hold.input, input -> TreeRangeSet.create())
                    .add(Range.closedOpen(first, Math.max(Math.round(hold.toS * tickRate), first + 1)));
        }
        return held.entrySet().stream()
                .flatMap(input -> input.getValue().asRanges().stream()
                        .flatMap(ticks -> Stream.of(
                                GameEvent.of(ticks.lowerEndpoint(), GameEvent.EventType.PRESS, input.getKey()),
                                GameEvent.of(ticks.upperEndpoint(), GameEvent.EventType.RELEASE, input.getKey()))));
    }

    /** Only a web game's inputs are known here. Any other game checks its own. */
    private String requireInput(String input) {
        if (input.isEmpty() || (game.launch() instanceof Launch.WebPage && !GameEvent.KEY_CODES.contains(input))) {
            String letter = "Key" + input.toUpperCase(Locale.ROOT);
            throw new BadInputException("'" + input + "' is not the code of a key, such as KeyW, ArrowUp or Space."
                    + Spelling.suggestion(GameEvent.KEY_CODES.contains(letter) ? letter : input, GameEvent.KEY_CODES));
        }
        return input;
    }

    /** Clicks at fractions of the frame from its left and top. */
    @Word("click 0.5, 0.6, at: 1.s")
    public void click(Map<String, ?> named, Object across, Object down) {
        Arguments arguments = new Arguments("click", named, "at", "hold");
        double atS = timeOf(arguments);
        double x = FRACTION.check(ScriptValues.number("A click's place", across, Measure.PLAIN));
        double y = FRACTION.check(ScriptValues.number("A click's place", down, Measure.PLAIN));
        events.add(rate -> List.of(GameEvent.pointer(Math.round(atS * rate), x, y)));
        addPress("MouseLeft", arguments);
    }

    /** Plays the inputs that {@code spindrift record} wrote. */
    @Word("inputs 'lap.jsonl'")
    public void inputs(Object file) {
        String path = ScriptValues.text("The file of inputs", file);
        if (!run.games().isRecording()) {
            InputFile.Recording recording = run.read(run.resolve(path), InputFile.Recording.class, InputFile::read);
            recording.events().stream()
                    .filter(event -> event.type() != GameEvent.EventType.POINTER)
                    .forEach(event -> requireInput(event.name()));
            events.add(recording::eventsAt);
        }
    }

    /** Runs code in the game {@code at:} a time. */
    @Word("call 'spawnStorm()', at: 2.s")
    public void call(Map<String, ?> named, Object code) {
        double atS = timeOf(new Arguments("call", named, "at"));
        String text = ScriptValues.text("The code to call", code);
        events.add(rate -> List.of(GameEvent.of(Math.round(atS * rate), GameEvent.EventType.CALL, text)));
    }

    private static double timeOf(Arguments arguments) {
        return Take.GAME_TIME.check(arguments.required("at", ScriptValues::time).seconds());
    }

    /** Makes an actor of one of the game's objects, by its name or path. */
    @Word("track 'car', 'Player'")
    public void track(Object actor, Object object) {
        track(Map.of(), actor, object);
    }

    /** Makes an actor of an object whose nose points along another {@code forward:} axis than -z. */
    @Word("track 'car', 'Player', forward: '+z'")
    public void track(Map<String, ?> named, Object actor, Object object) {
        String name = Names.check("An actor's name", ScriptValues.text("An actor's name", actor));
        double turnDeg = new Arguments("track", named, "forward")
                .optional(
                        "forward",
                        (subject, value) -> Optional.ofNullable(FORWARD_AXES.get(
                                        ScriptValues.text(subject, value).replaceFirst("^\\w", "+$0")))
                                .orElseThrow(
                                        () -> ScriptValues.mismatch(subject, "one of '-z', '+z', '-x', '+x'", value)))
                .orElse(0.0);
        tracked.add(new TrackedObject(name, objectOf("track", object), turnDeg));
        Names.requireDistinct("actors", tracked.stream().map(TrackedObject::actor));
    }

    /** Leaves an object out of the picture. The game still has it. */
    @Word("hide 'HUD'")
    public void hide(Object object) {
        hidden.add(objectOf("hide", object));
    }

    private String objectOf(String word, Object value) {
        String object = ScriptValues.text("The object of '" + word + "'", value);
        if (object.isBlank()) {
            throw ScriptValues.mismatch("The object of '" + word + "'", "a name or a path in the game", value);
        }
        places.putIfAbsent(object, SourceLocation.here());
        return object;
    }

    OpenGameScene toScene(String name) {
        List<GameEvent> all = Stream.concat(
                        events.stream().flatMap(source -> source.apply(tickRate).stream()), pressEvents())
                .toList();
        return new OpenGameScene(name, new Take(game, run.settings().seed(), tickRate, all, tracked, hidden), places);
    }
}
