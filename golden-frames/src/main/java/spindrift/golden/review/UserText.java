package spindrift.golden.review;

import java.nio.charset.StandardCharsets;
import java.util.HexFormat;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Quotes names and paths that come from users, so that they stay text on one line. */
public final class UserText {
    /** Control characters, line separators, and the marks that reorder text. */
    private static final Pattern UNPRINTABLE =
            Pattern.compile("[\\p{Cc}\\p{Cs}\\p{Zl}\\p{Zp}\\u202a-\\u202e\\u2066-\\u2069\\ufffe\\uffff]");

    private static final Pattern SHELL_SAFE = Pattern.compile("[\\w./+:@-][\\w./=+:@-]*");

    private UserText() {}

    /** Returns the text with each unprintable character as a backslash escape. */
    public static String oneLine(String text) {
        return UNPRINTABLE.matcher(text).replaceAll(found -> Matcher.quoteReplacement(escape(found.group())));
    }

    private static String escape(String character) {
        return switch (character) {
            case "\n" -> "\\n";
            case "\r" -> "\\r";
            case "\t" -> "\\t";
            default -> HexFormat.of().withPrefix("\\x").formatHex(character.getBytes(StandardCharsets.UTF_8));
        };
    }

    /** Returns one word of a shell command. A word with unprintable characters is in the {@code $'...'} form of Bash. */
    public static String shellWord(String word) {
        if (UNPRINTABLE.matcher(word).find()) {
            return "$'" + oneLine(word.replace("\\", "\\\\").replace("'", "\\'")) + "'";
        }
        return SHELL_SAFE.matcher(word).matches() ? word : "'" + word.replace("'", "'\\''") + "'";
    }
}
