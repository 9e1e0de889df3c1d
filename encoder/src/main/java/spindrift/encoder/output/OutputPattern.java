package spindrift.encoder.output;

import java.nio.file.Path;
import java.util.Locale;
import java.util.OptionalLong;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import spindrift.engine.error.BadInputException;

/**
 * A file name with places for the script's name, the shot's name and the frame's number. The number is the last run
 * of {@code #}, or the last {@code %04d}, in the name's last part; a folder may be called {@code C#}.
 */
public final class OutputPattern {
    private static final String SCRIPT = "{script}";
    private static final String SHOT = "{shot}";
    private static final Pattern NAME = Pattern.compile("\\{[A-Za-z]+}");
    private static final Pattern NUMBER = Pattern.compile("#+|%(?:0(\\d{1,2}))?d");

    private final String text;
    private final OutputFormat format;
    private final String beforeNumber;
    private final String afterNumber;

    /** The least number of digits; 0 if there is no number. */
    private final int digits;

    private OutputPattern(String text, int numberStart, int numberEnd, int digits) {
        this.text = text;
        this.digits = digits;
        format = OutputFormat.of(text);
        beforeNumber = text.substring(0, numberStart);
        afterNumber = text.substring(numberEnd);
        if (format.oneFile() && numbered()) {
            throw new BadInputException(
                    "A video or a soundtrack is one file, so '" + text + "' cannot have a frame number. Remove the "
                            + text.substring(numberStart, numberEnd) + ", or write .png files.");
        }
    }

    public static OutputPattern parse(String text) {
        NAME.matcher(text).results().map(name -> name.group()).forEach(name -> {
            if (!name.equals(SCRIPT) && !name.equals(SHOT)) {
                throw new BadInputException("'" + text + "' has the unknown name " + name
                        + ". Use {script}, {shot}, or #### for the frame.");
            }
        });
        return NUMBER.matcher(text)
                .region(text.lastIndexOf('/') + 1, text.length())
                .results()
                .reduce((earlier, later) -> later)
                .map(number ->
                        new OutputPattern(text, number.start(), number.end(), digits(number.group(), number.group(1))))
                .orElseGet(() -> new OutputPattern(text, text.length(), text.length(), 0));
    }

    private static int digits(String number, @Nullable String printfWidth) {
        if (number.startsWith("#")) {
            return number.length();
        }
        return printfWidth == null ? 1 : Math.max(1, Integer.parseInt(printfWidth));
    }

    public OutputFormat format() {
        return format;
    }

    public boolean numbered() {
        return digits > 0;
    }

    public boolean perShot() {
        return text.contains(SHOT);
    }

    /** Whether it has a place for the script's or the shot's name. */
    public boolean named() {
        return perShot() || text.contains(SCRIPT);
    }

    /** Names go in as they are: a {@code #} or a brace in one means nothing. */
    public Path resolve(String script, String shot, long frame) {
        String number = numbered() ? String.format(Locale.ROOT, "%0" + digits + "d", frame) : "";
        return Path.of(fill(beforeNumber, script, shot) + number + fill(afterNumber, script, shot));
    }

    /** For a pattern that is not {@link #named()}. */
    public Path resolve(long frame) {
        return resolve(SCRIPT, SHOT, frame);
    }

    /** The frame that a file in the pattern's folder holds, if the pattern gives exactly that name. */
    OptionalLong frameOf(String fileName) {
        String prefix = beforeNumber.substring(beforeNumber.lastIndexOf('/') + 1);
        Matcher name = Pattern.compile(Pattern.quote(prefix) + "0*(\\d{1,18})" + Pattern.quote(afterNumber))
                .matcher(fileName);
        if (!name.matches()) {
            return OptionalLong.empty();
        }
        long frame = Long.parseLong(name.group(1));
        return resolve(frame).endsWith(fileName) ? OptionalLong.of(frame) : OptionalLong.empty();
    }

    private static String fill(String part, String script, String shot) {
        return NAME.matcher(part)
                .replaceAll(name -> Matcher.quoteReplacement(name.group().equals(SHOT) ? shot : script));
    }

    @Override
    public String toString() {
        return text;
    }
}
