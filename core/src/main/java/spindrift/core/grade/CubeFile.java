package spindrift.core.grade;

import com.google.common.base.CharMatcher;
import com.google.common.base.Splitter;
import java.io.BufferedReader;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import spindrift.core.error.BadInputException;
import spindrift.core.file.TextFile;
import spindrift.core.math.Rgb;

/** Reads a {@code .cube} LUT, in Adobe's format or in Resolve's, which may have a 1D table before the 3D one. */
public final class CubeFile {
    private static final int MAX_1D_SIZE = 65_536;
    /** A larger table would add tens of megabytes to every shot of a saved film. */
    private static final int MAX_3D_SIZE = 144;
    /** Keeps the shader's sums finite. */
    private static final double MAX_VALUE = 1e9;

    private static final double MIN_DOMAIN_WIDTH = 1e-6;
    private static final int MAX_SHOWN = 40;
    private static final long MAX_FILE_BYTES = 1L << 28;

    /** Video levels put black at 64 and white at 940, of 1023. */
    private static final double VIDEO_BLACK = 64.0 / 1023;

    private static final double VIDEO_SPAN = (940.0 - 64) / 1023;
    private static final String IN_VIDEO_RANGE = "LUT_IN_VIDEO_RANGE";
    private static final String OUT_VIDEO_RANGE = "LUT_OUT_VIDEO_RANGE";
    private static final Splitter WORDS =
            Splitter.on(CharMatcher.anyOf(" \t\u00A0\uFEFF")).omitEmptyStrings();
    private static final CharMatcher NUMERALS = CharMatcher.anyOf("0123456789.-+eE");
    private static final Pattern DECIMAL_COMMA = Pattern.compile("[-+]?\\d+,\\d+");

    private record Domain(Rgb low, Rgb high) {}

    private final Path file;
    private final Set<String> keywords = new HashSet<>();
    private int line;
    private int curveSide;
    private int cubeSide;
    private Domain domain = new Domain(Rgb.BLACK, Rgb.WHITE);
    private Optional<Domain> curveDomain = Optional.empty();
    private Optional<Domain> cubeDomain = Optional.empty();
    private float[] rgb = new float[0];
    private int filled;

    private CubeFile(Path file) {
        this.file = file;
    }

    /** Reads a LUT, or throws {@link BadInputException} with the faulty line's number where there is one. */
    public static Lut read(Path file) {
        if (!Files.isRegularFile(file)) {
            throw new BadInputException("There is no LUT at '" + file + "'. Give a .cube file's path from the script.");
        }
        CubeFile reader = new CubeFile(file);
        // Only titles and comments hold more than ASCII, so bytes that are not UTF-8 do no harm.
        try (BufferedReader text = TextFile.open(file)) {
            if (Files.size(file) > MAX_FILE_BYTES) {
                throw new BadInputException(
                        "The LUT '" + file + "' is over 256 MiB, more than any table that is read. Check the path.");
            }
            for (String next = text.readLine(); next != null; next = text.readLine()) {
                reader.parseLine(next);
            }
        } catch (IOException e) {
            throw new BadInputException("The LUT '" + file + "' cannot be read. Check its permissions.", e);
        }
        return reader.finish();
    }

    private void parseLine(String text) {
        line++;
        if (text.indexOf(0) >= 0) {
            throw fault("this is not text. Export the LUT as a .cube file, or save it as UTF-8.");
        }
        // A large table has a million numbers, and regular expressions would take seconds to split them.
        int comment = text.indexOf('#');
        List<String> words = WORDS.splitToList(comment < 0 ? text : text.substring(0, comment));
        if (words.isEmpty()) {
            return;
        }
        if (Character.isLetter(words.get(0).charAt(0)) && filled == 0) {
            keyword(words.get(0).toUpperCase(Locale.ROOT), words.subList(1, words.size()));
        } else {
            entry(words);
        }
    }

    private void keyword(String name, List<String> values) {
        if (!keywords.add(name)) {
            throw fault(name + " is given twice. Remove one.");
        }
        switch (name) {
            case "TITLE" -> {}
            case "LUT_1D_SIZE" -> curveSide = side(name, values, MAX_1D_SIZE);
            case "LUT_3D_SIZE" -> cubeSide = side(name, values, MAX_3D_SIZE);
            case "DOMAIN_MIN" -> domain = new Domain(colour(name, values), domain.high);
            case "DOMAIN_MAX" -> domain = new Domain(domain.low, colour(name, values));
            case "LUT_1D_INPUT_RANGE" -> curveDomain = Optional.of(range(name, values));
            case "LUT_3D_INPUT_RANGE" -> cubeDomain = Optional.of(range(name, values));
            case IN_VIDEO_RANGE, OUT_VIDEO_RANGE -> numbers(name, values, 0);
            default ->
                throw fault(quoted(name) + " is not a keyword of the .cube format. Start the line with # to skip it.");
        }
    }

    private void entry(List<String> words) {
        if (entries() == 0) {
            throw fault("the table starts before its size is given. Put LUT_3D_SIZE or LUT_1D_SIZE above it.");
        }
        if (Character.isLetter(words.get(0).charAt(0)) && words.get(0).contains("_")) {
            throw fault(quoted(words.get(0)) + " comes after the table has begun. Move it above the numbers.");
        }
        Rgb colour = colour("an entry", words);
        if (filled == 3 * entries()) {
            throw fault("the table has more than the " + entries() + " entries that its size gives. Check the size.");
        }
        if (filled == rgb.length) {
            // The table grows as it is read, since a file may be far shorter than its size says.
            rgb = Arrays.copyOf(rgb, Math.min(3 * entries(), 2 * filled + 3));
        }
        rgb[filled++] = (float) colour.r();
        rgb[filled++] = (float) colour.g();
        rgb[filled++] = (float) colour.b();
    }

    private int entries() {
        return curveSide + cubeSide * cubeSide * cubeSide;
    }

    private int side(String name, List<String> values, int max) {
        double side = numbers(name, values, 1)[0];
        if (side != Math.rint(side) || side < 2 || side > max) {
            throw fault(name + " must be a whole number from 2 to " + max + ", not " + quoted(values.get(0))
                    + ". Export the LUT at such a size.");
        }
        return (int) side;
    }

    private Domain range(String name, List<String> values) {
        double[] ends = numbers(name, values, 2);
        return new Domain(Rgb.WHITE.times(ends[0]), Rgb.WHITE.times(ends[1]));
    }

    private Rgb colour(String subject, List<String> values) {
        double[] channels = numbers(subject, values, 3);
        return new Rgb(channels[0], channels[1], channels[2]);
    }

    private double[] numbers(String subject, List<String> values, int count) {
        double[] numbers = new double[values.size()];
        Arrays.setAll(numbers, index -> number(values.get(index)));
        if (numbers.length != count) {
            throw fault(subject + " needs " + count + (count == 1 ? " number" : " numbers") + ", and has "
                    + numbers.length + ". Mend the line, or export the LUT again.");
        }
        return numbers;
    }

    private double number(String word) {
        double value = parsed(word);
        if (Double.isNaN(value)) {
            throw fault(quoted(word) + " is not a number. "
                    + (DECIMAL_COMMA.matcher(word).matches()
                            ? "Write decimals with a point."
                            : "Write plain decimals with spaces between them."));
        }
        if (Math.abs(value) > MAX_VALUE) {
            throw fault(quoted(word) + " is too large. Export the LUT again.");
        }
        return value + 0.0;
    }

    /** Parses a plain decimal, or returns NaN. Java alone would also accept hexadecimal and suffixes. */
    private static double parsed(String word) {
        try {
            return NUMERALS.matchesAllOf(word) ? Double.parseDouble(word) : Double.NaN;
        } catch (NumberFormatException e) {
            return Double.NaN;
        }
    }

    private Lut finish() {
        if (entries() == 0) {
            throw new BadInputException(
                    "The LUT '" + file + "' has no LUT_3D_SIZE or LUT_1D_SIZE. Export it as a .cube file.");
        }
        if (filled < 3 * entries()) {
            throw fault("the table ends after " + filled / 3 + " of the " + entries()
                    + " entries that its size gives. The file may be cut short: copy or export it again.");
        }
        // DOMAIN_MIN and DOMAIN_MAX bound the input, so they apply only to the first table.
        Domain defaultOfCube = curveSide > 0 ? new Domain(Rgb.BLACK, Rgb.WHITE) : domain;
        Domain ofCurves = curveDomain.orElse(domain);
        Domain ofCube = cubeDomain.orElse(defaultOfCube);
        // The grade's signal has full levels, so video levels are converted before the first table and after the last.
        if (keywords.contains(IN_VIDEO_RANGE)) {
            ofCurves = inFullLevels(ofCurves);
            ofCube = curveSide > 0 ? ofCube : inFullLevels(ofCube);
        }
        if (keywords.contains(OUT_VIDEO_RANGE)) {
            for (int index = cubeSide > 0 ? 3 * curveSide : 0; index < rgb.length; index++) {
                rgb[index] = (float) ((rgb[index] - VIDEO_BLACK) / VIDEO_SPAN);
            }
        }
        return Lut.of(table(curveSide, ofCurves, 0, 3 * curveSide), table(cubeSide, ofCube, 3 * curveSide, rgb.length));
    }

    private static Domain inFullLevels(Domain video) {
        Rgb black = Rgb.WHITE.times(-VIDEO_BLACK);
        return new Domain(
                video.low.plus(black).times(1 / VIDEO_SPAN),
                video.high.plus(black).times(1 / VIDEO_SPAN));
    }

    private Optional<Lut.Table> table(int side, Domain bounds, int from, int to) {
        if (side == 0) {
            return Optional.empty();
        }
        Rgb span = bounds.high.plus(bounds.low.times(-1));
        if (Math.min(span.r(), Math.min(span.g(), span.b())) < MIN_DOMAIN_WIDTH) {
            throw new BadInputException("The LUT '" + file
                    + "' has an empty domain. Make DOMAIN_MAX, or the end of the input range, greater than its start.");
        }
        return Optional.of(Lut.Table.of(side, bounds.low, bounds.high, Arrays.copyOfRange(rgb, from, to)));
    }

    private static String quoted(String word) {
        String brief = word.length() > MAX_SHOWN ? word.substring(0, MAX_SHOWN) + "..." : word;
        return "'" + brief.replaceAll("\\p{Cc}", "?") + "'";
    }

    private BadInputException fault(String causeAndFix) {
        return new BadInputException("In line " + line + " of the LUT '" + file + "', " + causeAndFix);
    }
}
