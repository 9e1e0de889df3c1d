package spindrift.script.words;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.codehaus.groovy.runtime.InvokerInvocationException;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.BadInputException;

/** The words of each kind of block, read from its {@link Word} methods. */
enum Vocabulary {
    TOP("at the top of a script", ShotScript.class),
    FILM("in film { }", FilmBlock.class),
    SHOT("in a shot", ShotBlock.class),
    SCENE("in a scene", SceneBlock.class),
    PROP("in prop { }", PropBlock.class),
    WEATHER("in weather { }", WeatherBlock.class),
    LIGHTNING("in lightning { }", LightningBlock.class),
    SHIP("in ship { }", ShipBlock.class),
    GRADE("in grade { }", GradeBlock.class),
    CAMERA("in camera { }", CameraBlock.class);

    private final String where;
    private final Class<?> type;

    Vocabulary(String where, Class<?> type) {
        this.where = where;
        this.type = type;
    }

    static Vocabulary of(Block block) {
        return Arrays.stream(values())
                .filter(vocabulary -> vocabulary.type == block.getClass())
                .findFirst()
                .orElseThrow();
    }

    static List<Vocabulary> containing(String word) {
        return Arrays.stream(values()).filter(home -> home.has(word)).toList();
    }

    String where() {
        return where;
    }

    List<String> words() {
        return forms().map(Method::getName).distinct().sorted().toList();
    }

    boolean has(String word) {
        return formsOf(word).findAny().isPresent();
    }

    String usage(String word) {
        return formsOf(word)
                .map(form -> form.getAnnotation(Word.class).value())
                .distinct()
                .sorted()
                .collect(Collectors.joining("  or  "));
    }

    /** Returns the words whose examples have an argument of this name. */
    List<String> wordsTaking(String argument) {
        Pattern named = Pattern.compile("[ (]" + Pattern.quote(argument) + ":");
        return words().stream()
                .filter(word -> named.matcher(usage(word)).find())
                .toList();
    }

    /** Calls the most specific overload of a word that fits the arguments. */
    void invoke(Block block, String word, Object[] arguments) {
        Method form = formsOf(word)
                .filter(candidate -> fits(candidate.getParameterTypes(), arguments))
                .min(Comparator.comparingLong(Vocabulary::looseParameters))
                .orElseThrow(() -> misuse(word));
        try {
            form.invoke(block, arguments);
        } catch (InvocationTargetException e) {
            throw new InvokerInvocationException(e);
        } catch (IllegalAccessException e) {
            throw new IllegalStateException("Every word is public", e);
        }
    }

    BadInputException misuse(String word) {
        return new BadInputException("'" + word + "' does not take these arguments. Write it like: " + usage(word));
    }

    private static boolean fits(Class<?>[] parameters, Object[] arguments) {
        return parameters.length == arguments.length
                && IntStream.range(0, arguments.length).allMatch(index -> fits(parameters[index], arguments[index]));
    }

    private static boolean fits(Class<?> parameter, @Nullable Object argument) {
        return parameter == Object.class ? !(argument instanceof Map) : parameter.isInstance(argument);
    }

    private static long looseParameters(Method form) {
        return Arrays.stream(form.getParameterTypes())
                .filter(Object.class::equals)
                .count();
    }

    private Stream<Method> formsOf(String word) {
        return forms().filter(form -> form.getName().equals(word));
    }

    private Stream<Method> forms() {
        return Arrays.stream(type.getMethods()).filter(method -> method.isAnnotationPresent(Word.class));
    }
}
