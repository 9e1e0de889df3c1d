package spindrift.script.words;

import groovy.lang.Closure;
import groovy.lang.DelegatesTo;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Scalars;
import spindrift.core.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.Keyframes;
import spindrift.script.value.ScriptValues;

/** The base class of every script. It has the top-level words, and those that work in any block. */
public abstract class ShotScript extends QueryWords {
    /** The name that the compiler gives to the word {@code call}. */
    public static final String CALL_ALIAS = "$call";

    static final List<String> ANYWHERE = List.of(
            "keys",
            "param",
            "random",
            "requireSeed",
            "nearestIsland",
            "nextStorm",
            "groundHeight",
            "sunBearing",
            "sunElevation");

    /** Sets the size, the frame rate and the seed. */
    @Word("film { size 3840, 2160; fps 30; seed 1 }")
    public void film(@DelegatesTo(FilmBlock.class) Closure<?> body) {
        Evaluation run = atTop("film");
        run.scope().runBlock(new FilmBlock(run.settings()), required("film", body));
    }

    /** Runs another file, once, with its path relative to this one. */
    @Word("include 'common.groovy'")
    public void include(CharSequence path) {
        atTop("include").include(ScriptValues.text("The file to include", path));
    }

    /** Declares a scene that several shots can share. */
    @Word("scene('cove') { ... }")
    public void scene(CharSequence name, @DelegatesTo(SceneBlock.class) Closure<?> body) {
        atTop("scene").addScene(ScriptValues.text("A scene's name", name), new SceneBlock(), required("scene", body));
    }

    /**
     * Declares a scene that goes on {@code after:} the end of another, or from the saved voyage that it is to {@code
     * load:}, or that is a take of a {@code game:}.
     */
    @Word(
            "scene('b', after: 'a') { ... }  or  scene('b', load: 'save.json') { ... }  or  scene('lap', game: 'racer') { ... }")
    public void scene(Map<String, ?> named, CharSequence name, @DelegatesTo(SceneBlock.class) Closure<?> body) {
        Arguments arguments = new Arguments("scene", named, "after", "load", "game");
        if (named.size() != 1) {
            throw new BadInputException("A scene takes only one of 'after:', 'load:' and 'game:'. Keep one.");
        }
        String kind = named.keySet().iterator().next();
        String source = arguments.required(kind, ScriptValues::text);
        String own = ScriptValues.text("A scene's name", name);
        Evaluation run = atTop("scene");
        switch (kind) {
            case "after" -> run.addScene(own, new SceneBlock(run.voyages().after(source)), required("scene", body));
            case "load" -> run.addScene(own, new SceneBlock(run.voyages().load(source)), required("scene", body));
            default -> run.addGameScene(own, source, required("scene", body));
        }
    }

    /** Declares a game of the user's own. */
    @Word("game('racer') { web 'dist/' }")
    public void game(CharSequence name, @DelegatesTo(GameBlock.class) Closure<?> body) {
        atTop("game").games().declare(ScriptValues.text("A game's name", name), required("game", body));
    }

    /** Declares a shot with its own scene. */
    @Word("shot('name') { ... }")
    public void shot(CharSequence name, @DelegatesTo(ShotBlock.class) Closure<?> body) {
        shot(Map.of(), name, body);
    }

    /** Declares a shot of a shared {@code scene:} or its own take of a {@code game:}, starting {@code from:} a time in it. */
    @Word("shot('close', scene: 'cove', from: 6.s) { ... }")
    public void shot(Map<String, ?> named, CharSequence name, @DelegatesTo(ShotBlock.class) Closure<?> body) {
        Arguments arguments = new Arguments("shot", named, "scene", "game", "from");
        atTop("shot")
                .addShot(
                        ScriptValues.text("A shot's name", name),
                        arguments.optional("scene", ScriptValues::text),
                        arguments.optional("game", ScriptValues::text),
                        arguments.optional("from", ScriptValues::time).orElse(Time.ZERO),
                        required("shot", body));
    }

    /** Declares a number, string or boolean that {@code -p name=value} overrides, and returns its value. */
    @Word("param('wind', 10)")
    public Object param(CharSequence name, Object defaultValue) {
        return Evaluation.current().parameters().declare(ScriptValues.text("A parameter's name", name), defaultValue);
    }

    /** Returns a smooth curve through pairs of time and value. */
    @Word("keys([0.s, 6], [4.s, 14])")
    public Keyframes keys(Object... pairs) {
        return new Keyframes(pairs == null ? List.of() : Arrays.asList(pairs));
    }

    /** Returns a seeded random number from 0 up to but not including 1. */
    @Word("random()")
    public double random() {
        return Evaluation.current().nextRandom();
    }

    /** Returns a seeded random number between two bounds. */
    @Word("random(-5, 5)")
    public double random(Number low, Number high) {
        return Scalars.mix(low.doubleValue(), high.doubleValue(), random());
    }

    /** Groovy calls this for every word of a block. */
    public @Nullable Object methodMissing(String name, Object arguments) {
        return Evaluation.current().scope().invokeWord(name, InvokerHelper.asArray(arguments));
    }

    /** Groovy calls this for an undefined variable. */
    public Object propertyMissing(String name) {
        Evaluation run = Evaluation.current();
        throw ScriptDiagnostics.unknownVariable(name, run.scope().vocabulary(), run.variables());
    }

    @Override
    public void setProperty(String name, Object value) {
        Vocabulary open = Evaluation.current().scope().vocabulary();
        if (open != Vocabulary.TOP && open.has(name)) {
            throw ScriptDiagnostics.assigned(name, open);
        }
        super.setProperty(name, value);
    }

    private static Evaluation atTop(String word) {
        Evaluation run = Evaluation.current();
        run.scope().requireTop(word);
        return run;
    }

    /** Rejects a missing block. Groovy passes null when a method's only argument is omitted. */
    private static Closure<?> required(String word, @Nullable Closure<?> body) {
        if (body == null) {
            throw Vocabulary.TOP.misuse(word);
        }
        return body;
    }
}
