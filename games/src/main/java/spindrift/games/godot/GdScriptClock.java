package spindrift.games.godot;

import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.games.take.GameFile;

/**
 * Redirects GDScript's clocks and generators to the adapter's, in the copy that is run. Godot has no way to replace
 * them, and seeds each new generator from the time. Line numbers stay as they were.
 */
final class GdScriptClock {
    private static final String CLOCK = "preload(\"res://.spindrift/clock.gd\").";

    /** Matches a comment or a string, in which nothing is replaced. */
    private static final String TEXT =
            "#[^\\n]*+|\"\"\"(?s:.*?)\"\"\"|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"|'(?:[^'\\\\\\n]++|\\\\.)*+'";

    private static final Pattern CALL = Pattern.compile(TEXT
            + "|(?<![\\w.])Time\\.(get_(?:ticks_[mu]sec|(?:unix_time|date_dict|time_dict|datetime_dict)_from_system))\\b"
            + "|(?<![\\w.])(RandomNumberGenerator\\.new)\\b"
            + "|(\\.)?(?<!\\w|func )(randomize\\(\\s*\\))");

    private static final Pattern OWN_RANDOMIZE = Pattern.compile("\\bfunc\\s+randomize\\s*\\(");

    private GdScriptClock() {}

    /** Returns the scripts that change. */
    static List<GameFile> redirect(List<GameFile> files) {
        List<GameFile> scripts =
                files.stream().filter(file -> file.extension().equals("gd")).toList();
        boolean ambiguous = scripts.stream()
                .anyMatch(script -> OWN_RANDOMIZE.matcher(script.rawText()).find());
        return scripts.stream()
                .map(script -> script.withRawText(CALL.matcher(script.rawText())
                        .replaceAll(call -> Matcher.quoteReplacement(replacementOf(call, ambiguous)))))
                .filter(script -> !scripts.contains(script))
                .toList();
    }

    /** @param ambiguous whether the project has a {@code randomize} of its own, which a call may mean */
    private static String replacementOf(MatchResult call, boolean ambiguous) {
        if (call.group(1) != null) {
            return CLOCK + call.group(1);
        }
        if (call.group(2) != null) {
            return CLOCK + "new_generator";
        }
        if (call.group(4) == null || ambiguous) {
            return call.group();
        }
        return call.group(3) == null ? "seed(randi())" : ".set_seed(randi())";
    }
}
