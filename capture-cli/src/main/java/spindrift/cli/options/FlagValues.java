package spindrift.cli.options;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.core.criteria.Region;
import spindrift.core.error.BadInputException;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;

/** Parsers for the values of flags. */
public final class FlagValues {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})\\s*[xX\u00d7]\\s*(\\d{1,9})");
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,8}(?:\\.\\d{1,20})?|\\.\\d{1,20})(?:[. ]?s)?");

    private static final Pattern BYTES = Pattern.compile("(?i)(\\d{1,15}(?:\\.\\d{1,9})?) ?([KMGT]?)B?");
    private static final Pattern DURATION = Pattern.compile("(\\d{1,4}) ?([smhd])");

    private static final Pattern REGION = Pattern.compile("(?:([^=]+)=)?((?:\\d*\\.?\\d+, ?){3}\\d*\\.?\\d+)");

    private FlagValues() {}

    /** Matches a whole value, or throws an error that says what was {@code expected}. */
    private static Matcher match(Pattern pattern, String text, String expected) {
        Matcher matcher = pattern.matcher(text.strip());
        if (!matcher.matches()) {
            throw new BadInputException("'" + text + "' is not " + expected);
        }
        return matcher;
    }

    /** Returns an environment variable, unless it is unset or empty. */
    public static Optional<String> environment(String variable) {
        return Optional.ofNullable(System.getenv(variable)).filter(text -> !text.isEmpty());
    }

    public static FrameSize size(String text) {
        Matcher size = match(SIZE, text, "a size. Write width and height in pixels, like 1920x1080.");
        return new FrameSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }

    public static Quality quality(String text) {
        return Arrays.stream(Quality.values())
                .filter(quality -> quality.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException("'" + text + "' is not a quality. Use draft, standard or final."));
    }

    public static double seconds(String text) {
        Matcher seconds = match(SECONDS, text, "a time. Write seconds from the start, like 2.5s.");
        return Double.parseDouble(seconds.group(1));
    }

    public static long bytes(String text) {
        Matcher bytes = match(BYTES, text, "an amount of disk. Write it like 500M, 20G or 1.5T.");
        int power = List.of("", "K", "M", "G", "T").indexOf(bytes.group(2).toUpperCase(Locale.ROOT));
        return Math.round(Double.parseDouble(bytes.group(1)) * Math.pow(1000, power));
    }

    public static Duration duration(String text) {
        Matcher time = match(DURATION, text, "a length of time. Write it like 30s, 10m, 12h or 7d.");
        long count = Long.parseLong(time.group(1));
        return switch (time.group(2)) {
            case "s" -> Duration.ofSeconds(count);
            case "m" -> Duration.ofMinutes(count);
            case "h" -> Duration.ofHours(count);
            default -> Duration.ofDays(count);
        };
    }

    public static Region region(String text) {
        String expected =
                "a region. Write its left, top, right and bottom as shares of the picture, like sea=0,0.6,1,1.";
        Matcher region = match(REGION, text, expected);
        double[] edges = Stream.of(region.group(2).split(",", -1))
                .mapToDouble(Double::parseDouble)
                .toArray();
        return new Region(
                Objects.requireNonNullElse(region.group(1), region.group(2)), edges[0], edges[1], edges[2], edges[3]);
    }

    /** Parses {@code NAME=VALUE} assignments. A later value replaces an earlier one. */
    public static Map<String, String> parameters(List<String> assignments) {
        Map<String, String> values = new LinkedHashMap<>();
        for (String assignment : assignments) {
            int equals = assignment.indexOf('=');
            if (equals < 1) {
                throw new BadInputException(
                        "'" + assignment + "' does not set a parameter. Write it like -p wind=12.5.");
            }
            values.put(assignment.substring(0, equals).strip(), assignment.substring(equals + 1));
        }
        return values;
    }
}
