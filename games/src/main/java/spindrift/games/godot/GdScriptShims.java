package spindrift.games.godot;

import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import spindrift.games.take.GameFile;

/**
 * Redirects GDScript's clocks, generators, mouse position and window size to the adapter's, in the copy that is run.
 * Godot has no way to replace them, and seeds each new generator from the time. Line numbers stay as they were.
 */
final class GdScriptShims {
    private static final String SHIMS = "preload(\"res://.spindrift/shims.gd\").";
    private static final String AT_POINTER = ".affine_inverse().translated_local(" + SHIMS + "pointer()).origin";

    /** Matches a comment or a string, in which nothing is replaced. */
    private static final String TEXT =
            "#[^\\n]*+|\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";

    private static final String NO_RECEIVER = "(?<![\\w.]|func )";
    private static final String NOT_ASSIGNED = "\\b(?!(?:\\.[xy])?\\s*[-+*/]?=[^=])";

    private record Redirection(Pattern code, String replacement) {
        static Redirection of(String code, String replacement) {
            return new Redirection(Pattern.compile("(" + TEXT + ")|" + code), replacement);
        }

        String applyTo(String script) {
            return code.matcher(script).replaceAll(found -> found.group(1) == null ? replacement : "$0");
        }
    }

    private static final List<Redirection> ALWAYS = List.of(
            Redirection.of(
                    NO_RECEIVER
                            + "Time\\.(get_(?:ticks_[mu]sec|(?:unix_time|date_dict|time_dict|datetime_dict)_from_system))\\b",
                    SHIMS + "$2"),
            Redirection.of(NO_RECEIVER + "RandomNumberGenerator\\.new\\b", SHIMS + "new_generator"),
            Redirection.of(
                    NO_RECEIVER + "(get_viewport\\(\\)|get_window\\(\\)|get_tree\\(\\)\\.root)\\.size" + NOT_ASSIGNED,
                    SHIMS + "size_of($2)"),
            Redirection.of(NO_RECEIVER + "DisplayServer\\.window_get_size\\(\\)", SHIMS + "size_of(null)"),
            Redirection.of(
                    NO_RECEIVER + "(?:get_viewport\\(\\)|viewport)\\.get_mouse_position\\(\\)", SHIMS + "pointer()"),
            Redirection.of("(?<!\\w|func )get_global_mouse_position\\(\\)", "get_canvas_transform()" + AT_POINTER),
            Redirection.of(
                    "(?<!\\w|func )get_local_mouse_position\\(\\)", "get_global_transform_with_canvas()" + AT_POINTER));

    private static final Redirection GLOBAL_RANDOMIZE =
            Redirection.of(NO_RECEIVER + "randomize\\(\\s*\\)", "seed(randi())");
    private static final Redirection ANY_RANDOMIZE = Redirection.of("\\.randomize\\(\\s*\\)", ".set_seed(randi())");
    private static final Redirection NAMED_RANDOMIZE =
            Redirection.of("(?i)\\b(\\w*(?:rng|rand|generator)\\w*)\\.randomize\\(\\s*\\)", "$2.set_seed(randi())");
    private static final Predicate<String> DEFINES_RANDOMIZE =
            Pattern.compile("\\bfunc\\s+randomize\\s*\\(").asPredicate();

    private GdScriptShims() {}

    /** Returns the scripts that change. If the project has a {@code randomize} of its own, a generator is known by its name. */
    static List<GameFile> redirect(List<GameFile> files) {
        List<GameFile> scripts =
                files.stream().filter(file -> file.extension().equals("gd")).toList();
        Redirection ofGenerators =
                scripts.stream().map(GameFile::rawText).anyMatch(DEFINES_RANDOMIZE) ? NAMED_RANDOMIZE : ANY_RANDOMIZE;
        List<GameFile> changed = new ArrayList<>();
        for (GameFile script : scripts) {
            String text = ofGenerators.applyTo(script.rawText());
            text = DEFINES_RANDOMIZE.test(text) ? text : GLOBAL_RANDOMIZE.applyTo(text);
            for (Redirection redirection : ALWAYS) {
                text = redirection.applyTo(text);
            }
            if (!text.equals(script.rawText())) {
                changed.add(script.withRawText(text));
            }
        }
        return changed;
    }
}
