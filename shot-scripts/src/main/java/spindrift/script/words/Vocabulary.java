package spindrift.script.words;

import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Method;
import java.util.Arrays;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.codehaus.groovy.runtime.InvokerInvocationException;
import org.jspecify.annotations.Nullable;
import spindrift.actors.EntityTypes;
import spindrift.actors.entity.EntityType;
import spindrift.core.error.BadInputException;
import spindrift.film.source.FrameSources;
import spindrift.film.source.SceneWord;

/** The words of one kind of block: its {@link Word} methods, and the words that {@link EntityTypes} declare for it. */
final class Vocabulary {
    static final Map<String, SceneWord> SCENE_WORDS = FrameSources.all().stream()
            .flatMap(type -> type.sceneWords().stream())
            .collect(Collectors.toMap(SceneWord::word, word -> word));

    static final Vocabulary TOP = new Vocabulary("at the top of a script", ShotScript.class).withSceneWords();
    static final Vocabulary SHOT = new Vocabulary("in a shot", ShotBlock.class).withEntityWords();
    static final Vocabulary SCENE = new Vocabulary("in a scene", SceneBlock.class).withEntityWords();

    static final Vocabulary GAME = new Vocabulary("in game { }", GameBlock.class);
    static final Vocabulary TAKE = new Vocabulary("in a game's scene", TakeBlock.class);
    static final Vocabulary GAME_SHOT = new Vocabulary("in a game's shot", ShotBlock.class).forGames();
    private static final SortedMap<String, Vocabulary> ENTITY_BLOCKS =
            new TreeMap<>(EntityTypes.ALL.stream().collect(Collectors.toMap(EntityType::word, Vocabulary::ofBlock)));
    private static final List<Vocabulary> ALL = Stream.of(
                    List.of(TOP, new Vocabulary("in film { }", FilmBlock.class), SHOT, SCENE),
                    ENTITY_BLOCKS.values(),
                    List.of(
                            new Vocabulary("in weather { }", WeatherBlock.class),
                            new Vocabulary("in lightning { }", LightningBlock.class),
                            new Vocabulary("in grade { }", GradeBlock.class),
                            new Vocabulary("in camera { }", CameraBlock.class),
                            GAME,
                            TAKE))
            .flatMap(Collection::stream)
            .toList();

    private final String where;
    private final Class<?> type;
    private final Map<String, List<Method>> overloads;
    private final SortedMap<String, List<String>> examples = new TreeMap<>();

    private Vocabulary(String where, Class<?> type) {
        this.where = where;
        this.type = type;
        overloads = Arrays.stream(type.getMethods())
                .filter(method -> method.isAnnotationPresent(Word.class))
                .collect(Collectors.groupingBy(Method::getName));
        overloads.forEach((word, methods) -> declare(
                word,
                methods.stream()
                        .map(method -> method.getAnnotation(Word.class).value())
                        .toList()));
    }

    private static Vocabulary ofBlock(EntityType entity) {
        Vocabulary block = new Vocabulary("in " + entity.word() + " { }", EntityBlock.class);
        entity.blockWords().forEach(word -> block.declare(word.word(), word.examples()));
        return block;
    }

    private Vocabulary withSceneWords() {
        SCENE_WORDS.forEach((name, word) -> declare(name, List.of(word.example())));
        return this;
    }

    private Vocabulary withEntityWords() {
        EntityTypes.ALL.forEach(entity -> declare(entity.word(), entity.examples()));
        return this;
    }

    /** Swaps the words of the world's scenes for those of a game's. */
    private Vocabulary forGames() {
        examples.keySet().removeAll(SCENE.words());
        TAKE.examples.forEach(this::declare);
        return this;
    }

    private void declare(String word, List<String> uses) {
        if (examples.put(word, uses) != null) {
            throw new IllegalStateException("The word '" + word + "' is declared twice " + where);
        }
    }

    static Vocabulary of(Block block) {
        if (block instanceof GameShotBlock) {
            return GAME_SHOT;
        }
        if (block instanceof EntityBlock<?> entity) {
            return Objects.requireNonNull(ENTITY_BLOCKS.get(entity.type().word()));
        }
        return ALL.stream()
                .filter(vocabulary -> vocabulary.type == block.getClass())
                .findFirst()
                .orElseThrow();
    }

    static List<Vocabulary> containing(String word) {
        return ALL.stream().filter(vocabulary -> vocabulary.has(word)).toList();
    }

    String where() {
        return where;
    }

    List<String> words() {
        return List.copyOf(examples.keySet());
    }

    boolean has(String word) {
        return examples.containsKey(word);
    }

    String usage(String word) {
        return examples.getOrDefault(word, List.of()).stream()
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
        List<Method> methods = overloads.get(word);
        if (methods == null) {
            block.invokeDeclared(word, arguments);
            return;
        }
        Method form = methods.stream()
                .filter(candidate -> candidate.isVarArgs() || fits(candidate.getParameterTypes(), arguments))
                .min(Comparator.comparingLong(Vocabulary::looseParameters))
                .orElseThrow(() -> misuse(word));
        try {
            form.invoke(block, form.isVarArgs() ? new Object[] {arguments} : arguments);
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
}
