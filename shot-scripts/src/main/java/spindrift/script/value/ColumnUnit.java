package spindrift.script.value;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.regex.Pattern;
import spindrift.core.file.TextFile;
import spindrift.core.math.Measure;
import spindrift.core.time.FrameRate;

/** A unit that a CSV heading may name, with its spellings and its size in the script's own unit. */
public enum ColumnUnit {
    SECONDS(Measure.TIME, "s", "secs?|seconds?", "1"),
    MILLISECONDS(Measure.TIME, "ms", "msecs?|millis|milli ?seconds?", "0.001"),
    MICROSECONDS(Measure.TIME, "us", "[u\u00B5\u03BC]s(ecs?)?|micros|micro ?seconds?", "1e-6"),
    NANOSECONDS(Measure.TIME, "ns", "nsecs?|nanos|nano ?seconds?", "1e-9"),
    MINUTES(Measure.TIME, "min", "mins|minutes?", "60"),
    HOURS(Measure.TIME, "h", "hrs?|hours?", "3600"),
    FRAMES(Measure.TIME, "frames", "frame", "1"),
    METRES(Measure.LENGTH, "m", "met(re|er)s?", "1"),
    CENTIMETRES(Measure.LENGTH, "cm", "centimet(re|er)s?", "0.01"),
    MILLIMETRES(Measure.LENGTH, "mm", "millimet(re|er)s?", "0.001"),
    KILOMETRES(Measure.LENGTH, "km", "kilomet(re|er)s?", "1000"),
    FEET(Measure.LENGTH, "ft", "feet|foot", "0.3048"),
    INCHES(Measure.LENGTH, "in", "inch(es)?", "0.0254"),
    YARDS(Measure.LENGTH, "yd", "yds|yards?", "0.9144"),
    NAUTICAL_MILES(Measure.LENGTH, "nmi", "nautical miles?", "1852"),
    LENS_MILLIMETRES(Measure.LENS, "mm", "millimet(re|er)s?", "1"),
    LENS_CENTIMETRES(Measure.LENS, "cm", "centimet(re|er)s?", "10"),
    LENS_METRES(Measure.LENS, "m", "met(re|er)s?", "1000"),
    /** Also matches an undecodable character, which is how a degree sign appears in a file of another encoding. */
    DEGREES(Measure.ANGLE, "deg", "degs|degrees?|[\u00B0\u00BA\u02DA" + TextFile.UNREADABLE + "]", "1"),
    RADIANS(Measure.ANGLE, "rad", "rads|radians?", "57.29577951308232087679815481410517"),
    SHARE(Measure.PLAIN, "-1 to 1", "[01] (to )?1", "1"),
    PERCENT(Measure.PLAIN, "%", "pct|per ?cent", "0.01");

    private final Measure measure;
    private final String symbol;
    private final Pattern spellings;
    private final BigDecimal size;

    ColumnUnit(Measure measure, String symbol, String otherSpellings, String size) {
        this.measure = measure;
        this.symbol = symbol;
        this.spellings = Pattern.compile("(in )?(" + symbol + "|" + otherSpellings + ")");
        this.size = new BigDecimal(size);
    }

    /** Finds the unit that some lower-case words name. Empty text gives the script's own unit. */
    static Optional<ColumnUnit> named(String words, Measure measure) {
        return of(measure).stream()
                .filter(unit -> words.isEmpty() || unit.spellings.matcher(words).matches())
                .findFirst();
    }

    static List<String> symbolsOf(Measure measure) {
        return of(measure).stream().map(unit -> unit.symbol).toList();
    }

    private static List<ColumnUnit> of(Measure measure) {
        return Arrays.stream(values()).filter(unit -> unit.measure == measure).toList();
    }

    /** Converts to the script's unit in decimal, so that 1100 ms equals 1.1 s. Reads the rate only for frames. */
    BigDecimal converted(double value, Supplier<FrameRate> rate) {
        BigDecimal written = BigDecimal.valueOf(value);
        return this == FRAMES
                ? Quantity.of(written, Unit.FRAMES, rate)
                : written.multiply(size, MathContext.DECIMAL128);
    }
}
