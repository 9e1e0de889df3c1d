package spindrift.core.script;

import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Optional;

/** Spelling suggestions for error messages. */
public final class Spelling {
    private static final int MAX_LISTED = 12;

    private Spelling() {}

    /** Returns " Did you mean ...?" for the nearest known word, or empty text if none is near. */
    public static String suggestion(String typed, Collection<String> known) {
        return nearest(typed, known)
                .map(word -> " Did you mean '" + word + "'?")
                .orElse("");
    }

    /** Returns the first few of some names with commas between them, and the number of any others. */
    public static String listing(List<String> names) {
        return names.size() <= MAX_LISTED
                ? String.join(", ", names)
                : String.join(", ", names.subList(0, MAX_LISTED)) + " and " + (names.size() - MAX_LISTED) + " more";
    }

    public static Optional<String> nearest(String typed, Collection<String> known) {
        String plain = typed.toLowerCase(Locale.ROOT);
        return known.stream()
                .sorted()
                .filter(word -> isNear(plain, word.toLowerCase(Locale.ROOT)))
                .min(Comparator.comparingInt(word -> distance(plain, word.toLowerCase(Locale.ROOT))));
    }

    private static boolean isNear(String typed, String word) {
        return distance(typed, word) <= Math.max(typed.length(), word.length()) / 2
                || typed.startsWith(word)
                || word.startsWith(typed);
    }

    /** Returns the edit distance: the fewest letters to add, drop, change or swap with a neighbour. */
    public static int distance(String from, String to) {
        int[][] edits = new int[from.length() + 1][to.length() + 1];
        for (int i = 0; i <= from.length(); i++) {
            for (int j = 0; j <= to.length(); j++) {
                if (i == 0 || j == 0) {
                    edits[i][j] = i + j;
                    continue;
                }
                int change = edits[i - 1][j - 1] + (from.charAt(i - 1) == to.charAt(j - 1) ? 0 : 1);
                edits[i][j] = Math.min(change, Math.min(edits[i - 1][j], edits[i][j - 1]) + 1);
                if (i > 1
                        && j > 1
                        && from.charAt(i - 1) == to.charAt(j - 2)
                        && from.charAt(i - 2) == to.charAt(j - 1)) {
                    edits[i][j] = Math.min(edits[i][j], edits[i - 2][j - 2] + 1);
                }
            }
        }
        return edits[from.length()][to.length()];
    }
}
