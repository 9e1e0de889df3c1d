package spindrift.film.source;

import java.util.List;
import java.util.function.BiFunction;
import spindrift.core.script.WordArguments;
import spindrift.film.Scene;

/**
 * A top-level script word that declares one of a frame source's scenes, as in {@code pattern 'bars', level: 80}.
 *
 * @param example a use of the word, which error messages show
 * @param parser makes the scene from its name and its named arguments
 */
public record SceneWord(
        String word, String example, List<String> arguments, BiFunction<String, WordArguments, Scene> parser) {}
