package spindrift.cli.terminal;

import java.util.List;
import java.util.Locale;

/** Formats sizes, durations and counts for messages. */
public final class UnitFormat {
    private static final List<String> SIZES = List.of("B", "kB", "MB", "GB", "TB");

    private UnitFormat() {}

    public static String bytes(long bytes) {
        int power = Math.min((Long.toString(bytes).length() - 1) / 3, SIZES.size() - 1);
        return String.format(
                Locale.ROOT, power == 0 ? "%.0f %s" : "%.1f %s", bytes / Math.pow(1000, power), SIZES.get(power));
    }

    public static String clock(double seconds) {
        long whole = Math.round(seconds);
        return whole < 3600
                ? String.format(Locale.ROOT, "%d:%02d", whole / 60, whole % 60)
                : String.format(Locale.ROOT, "%d:%02d:%02d", whole / 3600, whole / 60 % 60, whole % 60);
    }

    /** Returns a count with its noun, such as {@code 1 frame} or {@code 2 frames}. */
    public static String counted(long count, String noun) {
        return count + " " + noun + (count == 1 ? "" : "s");
    }
}
