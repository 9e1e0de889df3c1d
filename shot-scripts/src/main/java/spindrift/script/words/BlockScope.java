package spindrift.script.words;

import groovy.lang.Closure;
import groovy.lang.GroovyObjectSupport;
import groovy.lang.Script;
import java.lang.reflect.Method;
import java.lang.reflect.Modifier;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.jspecify.annotations.Nullable;
import spindrift.film.source.SceneWord;
import spindrift.script.value.QueryPlace;
import spindrift.script.value.ScriptValues;

/**
 * Dispatches each script word to the innermost open block, wherever it was written. A helper method can therefore use
 * the words of the block that calls it, and a word in the wrong block is rejected.
 */
final class BlockScope {
    /** The words that take query results as they are: they define the scene's origin and start, or need an island. */
    private static final Set<String> WORLD_WORDS = Set.of("location", "time", "claim", "contract");

    private final Deque<Block> open = new ArrayDeque<>();
    private final List<Script> scripts = new ArrayList<>();

    /** Makes a file's helper methods callable from every other file. */
    void add(Script script) {
        scripts.add(script);
    }

    <B extends Block> B runBlock(B block, Closure<?> body) {
        Closure<?> copy = (Closure<?>) body.clone();
        copy.setDelegate(new Delegate());
        open.push(block);
        try {
            copy.call();
        } finally {
            open.pop();
        }
        return block;
    }

    Vocabulary vocabulary() {
        return open.isEmpty() ? Vocabulary.TOP : Vocabulary.of(open.element());
    }

    void requireTop(String word) {
        if (!open.isEmpty()) {
            throw ScriptDiagnostics.misplaced(word, vocabulary());
        }
    }

    @Nullable
    Object invokeWord(String method, Object[] arguments) {
        String name = method.equals(ShotScript.CALL_ALIAS) ? "call" : method;
        if (!open.isEmpty() && vocabulary().has(name)) {
            vocabulary()
                    .invoke(
                            open.element(),
                            name,
                            WORLD_WORDS.contains(name) ? arguments : QueryPlace.asPositions(arguments));
            return new WordResult(name);
        }
        for (Script script : scripts) {
            if (!script.getMetaClass().respondsTo(script, name, arguments).isEmpty()) {
                return script.invokeMethod(name, arguments);
            }
        }
        SceneWord word = Vocabulary.SCENE_WORDS.get(name);
        if (word != null && open.isEmpty()) {
            Map<?, ?> named = arguments.length == 2 && arguments[0] instanceof Map<?, ?> map ? map : Map.of();
            if (arguments.length != (named.isEmpty() ? 1 : 2)) {
                throw Vocabulary.TOP.misuse(name);
            }
            Evaluation.current()
                    .addScene(ScriptValues.text("A scene's name", arguments[arguments.length - 1]), named, word);
            return new WordResult(name);
        }
        throw ScriptDiagnostics.unknownWord(name, vocabulary(), helpers());
    }

    private List<String> helpers() {
        return scripts.stream()
                .flatMap(script -> Arrays.stream(script.getClass().getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                .map(Method::getName)
                .filter(name -> !name.equals("run") && !name.equals("main"))
                .toList();
    }

    /** The return value of a word. It reports a missing comma, which Groovy parses as a chained call on it. */
    private static final class WordResult extends GroovyObjectSupport {
        private final String word;

        WordResult(String word) {
            this.word = word;
        }

        @Override
        public Object getProperty(String name) {
            throw ScriptDiagnostics.chained(word, name);
        }

        @Override
        public Object invokeMethod(String name, Object arguments) {
            throw ScriptDiagnostics.chained(word, name);
        }
    }

    /** The closure delegate for blocks written inside a class, whose calls do not reach the script object. */
    private static final class Delegate extends GroovyObjectSupport {
        @Override
        public @Nullable Object invokeMethod(String name, Object arguments) {
            return Evaluation.current().scope().invokeWord(name, InvokerHelper.asArray(arguments));
        }
    }
}
