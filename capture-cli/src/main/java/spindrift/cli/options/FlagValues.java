package spindrift.cli.options;

import java.time.Duration;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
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

    private static final Pattern BYTES = Pattern.compile("(\\d{1,15}(?:\\.\\d{1,9})?) ?([KMGT]?)B?");
    private static final Pattern DURATION = Pattern.compile("(\\d{1,4}) ?([smhd])");

    private static final Pattern REGION = Pattern.compile("(?:([^=]+)=)?((?:\\d*\\.?\\d+, ?){3}\\d*\\.?\\d+)");

    private FlagValues() {}

    public static FrameSize size(String text) {
        Matcher size = SIZE.matcher(text.strip());
        if (!size.matches()) {
            throw new BadInputException(
                    "'" + text + "' is not a size. Write width and height in pixels, like 1920x1080.");
        }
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
        Matcher seconds = SECONDS.matcher(text.strip());
        if (!seconds.matches()) {
            throw new BadInputException("'" + text + "' is not a time. Write seconds from the start, like 2.5s.");
        }
        return Double.parseDouble(seconds.group(1));
    }

    public static long bytes(String text) {
        Matcher bytes = BYTES.matcher(text.strip().toUpperCase(Locale.ROOT));
        if (!bytes.matches()) {
            throw new BadInputException("'" + text + "' is not an amount of disk. Write it like 500M, 20G or 1.5T.");
        }
        int power = bytes.group(2).isEmpty() ? 0 : "KMGT".indexOf(bytes.group(2)) + 1;
        return Math.round(Double.parseDouble(bytes.group(1)) * Math.pow(1000, power));
    }

    public static Duration duration(String text) {
        Matcher time = DURATION.matcher(text.strip());
        if (!time.matches()) {
            throw new BadInputException("'" + text + "' is not a length of time. Write it like 30s, 10m, 12h or 7d.");
        }
        long count = Long.parseLong(time.group(1));
        return switch (time.group(2)) {
            case "s" -> Duration.ofSeconds(count);
            case "m" -> Duration.ofMinutes(count);
            case "h" -> Duration.ofHours(count);
            default -> Duration.ofDays(count);
        };
    }

    public static Region region(String text) {
        Matcher region = REGION.matcher(text.strip());
        if (!region.matches()) {
            throw new BadInputException(
                    "'" + text
                            + "' is not a region. Write its left, top, right and bottom as shares of the picture, like sea=0,0.6,1,1.");
        }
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
