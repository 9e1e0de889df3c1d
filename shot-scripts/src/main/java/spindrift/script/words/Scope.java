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
import java.util.Set;
import org.codehaus.groovy.runtime.InvokerHelper;
import org.jspecify.annotations.Nullable;
import spindrift.script.value.Spot;

/**
 * Sends each word to the innermost open block, wherever in the script it was written. So a helper may say the words of
 * the block that calls it, and a word in the wrong block is refused.
 */
final class Scope {
    /** These set where and when a scene is, so they take what a query found as it lies in the world. */
    private static final Set<String> WORLD_WORDS = Set.of("location", "time");

    private final Deque<Block> open = new ArrayDeque<>();
    private final List<Script> scripts = new ArrayList<>();

    /** Makes a file's helper methods known to every other file. */
    void add(Script script) {
        scripts.add(script);
    }

    <B extends Block> B fill(B block, Closure<?> body) {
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
            throw Slips.misplaced(word, vocabulary());
        }
    }

    @Nullable
    Object say(String name, Object[] arguments) {
        if (!open.isEmpty() && vocabulary().has(name)) {
            vocabulary()
                    .say(open.element(), name, WORLD_WORDS.contains(name) ? arguments : Spot.asPositions(arguments));
            return new Said(name);
        }
        for (Script script : scripts) {
            if (!script.getMetaClass().respondsTo(script, name, arguments).isEmpty()) {
                return script.invokeMethod(name, arguments);
            }
        }
        throw Slips.unknownWord(name, vocabulary(), helpers());
    }

    private List<String> helpers() {
        return scripts.stream()
                .flatMap(script -> Arrays.stream(script.getClass().getDeclaredMethods()))
                .filter(method -> Modifier.isPublic(method.getModifiers()) && !method.isSynthetic())
                .map(Method::getName)
                .filter(name -> !name.equals("run") && !name.equals("main"))
                .toList();
    }

    /** What a word gives back. Groovy passes it whatever follows the word's values without a comma. */
    private static final class Said extends GroovyObjectSupport {
        private final String word;

        Said(String word) {
            this.word = word;
        }

        @Override
        public Object getProperty(String name) {
            throw Slips.chained(word, name);
        }

        @Override
        public Object invokeMethod(String name, Object arguments) {
            throw Slips.chained(word, name);
        }
    }

    /** Serves a block that was written inside a class, whose words never pass through a script. */
    private static final class Delegate extends GroovyObjectSupport {
        @Override
        public @Nullable Object invokeMethod(String name, Object arguments) {
            return Evaluation.current().scope().say(name, InvokerHelper.asArray(arguments));
        }
    }
}
