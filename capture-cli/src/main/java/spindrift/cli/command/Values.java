package spindrift.cli.command;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;

/** Reads the values of flags. */
final class Values {
    private static final Pattern SIZE = Pattern.compile("(\\d{1,9})\\s*[xX\u00d7]\\s*(\\d{1,9})");
    private static final Pattern SECONDS = Pattern.compile("(\\d{1,8}(?:\\.\\d{1,20})?|\\.\\d{1,20})(?:[. ]?s)?");

    private Values() {}

    static FrameSize size(String text) {
        Matcher size = SIZE.matcher(text.strip());
        if (!size.matches()) {
            throw new BadInputException(
                    "'" + text + "' is not a size. Write width and height in pixels, like 1920x1080.");
        }
        return new FrameSize(Integer.parseInt(size.group(1)), Integer.parseInt(size.group(2)));
    }

    static Quality quality(String text) {
        return Arrays.stream(Quality.values())
                .filter(quality -> quality.name().equalsIgnoreCase(text))
                .findFirst()
                .orElseThrow(
                        () -> new BadInputException("'" + text + "' is not a quality. Use draft, standard or final."));
    }

    static double seconds(String text) {
        Matcher seconds = SECONDS.matcher(text.strip());
        if (!seconds.matches()) {
            throw new BadInputException("'" + text + "' is not a time. Write seconds from the start, like 2.5s.");
        }
        return Double.parseDouble(seconds.group(1));
    }

    /** A later value replaces an earlier one. */
    static Map<String, String> parameters(List<String> assignments) {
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
