package spindrift.games.process;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.regex.Pattern;

/** What a game and its engine have printed. */
public record GameLog(Path file) {
    private static final int TAIL_BYTES = 1 << 16;
    private static final int TAIL_LINES = 25;
    private static final int LINE_LENGTH = 300;

    /** Matches Chromium's prefix of a console message. */
    private static final Pattern CONSOLE = Pattern.compile("^\\[[^]]*:CONSOLE[^]]*] ");

    /** Matches Chromium's other messages, which are about the machine and not the game. */
    private static final Pattern BROWSER_NOISE = Pattern.compile("^\\[[\\d:/.]+:(INFO|WARNING|ERROR|VERBOSE\\d):");

    public long length() {
        return file.toFile().length();
    }

    /** Returns the text between two offsets. */
    public String between(long from, long to) {
        try {
            return from < to
                    ? new String(
                            MoreFiles.asByteSource(file).slice(from, to - from).read(), UTF_8)
                    : "";
        } catch (IOException e) {
            return "";
        }
    }

    public void append(String line) {
        try {
            Files.writeString(file, line + "\n", StandardOpenOption.CREATE, StandardOpenOption.APPEND);
        } catch (IOException e) {
            // The run has ended, and its folder is gone.
        }
    }

    /** Returns the last lines, to end an error message with, or empty text if there are none. */
    public String tail() {
        long length = length();
        List<String> lines = between(Math.max(length - TAIL_BYTES, 0), length)
                .lines()
                .map(line -> CONSOLE.matcher(line).replaceFirst(""))
                .filter(line -> !line.isBlank() && !BROWSER_NOISE.matcher(line).find())
                .map(line -> "\n    " + Ascii.truncate(printable(line), LINE_LENGTH, "..."))
                .toList();
        return lines.isEmpty()
                ? ""
                : "\n  Its log ends:"
                        + String.join("", lines.subList(Math.max(lines.size() - TAIL_LINES, 0), lines.size()));
    }

    /** Removes colour codes and other control characters from a game's text, so that they cannot act on a terminal. */
    public static String printable(String text) {
        return text.replaceAll("\\e\\[[\\d;]*m", "").replaceAll("[\\p{Cc}&&[^\\n]]", " ");
    }
}
