package spindrift.script.value;

import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.file.TextFile;
import spindrift.core.math.Measure;
import spindrift.core.script.Spelling;

/**
 * One heading of a CSV file, split into lower-case words, so that {@code PositionX}, {@code pos.x} and {@code camera_x
 * (cm)} can all be recognised.
 *
 * @param text the heading as written in the file
 * @param name the words outside any brackets, without filler words
 * @param bracketed the words inside brackets
 */
record ColumnHeading(String text, String name, String bracketed, ColumnOwner owner) {
    /** The maximum length of a heading. A longer cell is taken as prose and ignored. */
    private static final int LONGEST = 80;

    private static final Pattern BRACKETS = Pattern.compile("[(\\[{<]([^)\\]}>]*)[)\\]}>]");
    private static final Pattern WORD_BREAK = Pattern.compile("(?<=\\p{Ll})(?=\\p{Lu})|(?<=\\p{Lu})(?=\\p{Lu}\\p{Ll})");
    private static final Pattern WORD =
            Pattern.compile("[%\u00B0\u00BA\u02DA" + TextFile.UNREADABLE + "]|[\\p{L}\\p{N}&&[^\u00BA]]+");

    private static final Set<String> FILLERS = wordsIn("main world global transform angle");
    private static final Set<String> ROTATION_FILLERS = wordsIn("rot rotation euler orientation");

    /** Words that mark a heading as about another object or a rate of change, as in {@code roll_rate}. */
    private static final Set<String> UNRELATED = wordsIn("rate speed velocity vel v acceleration accel acc delta error "
            + "err angular ang force torque wind wave target mouse stick joystick audio sound engine flare scale distance distortion shift "
            + "gun turret cannon weapon enemy sun propeller blade sail dice axis");

    /** Real words that are one letter from a column name, and so are not treated as typos. */
    private static final Set<String> OTHER_WORDS = wordsIn("role patch pinch legs less tile till back tick team");

    private static final Pattern ROTATION = Pattern.compile(
            "(q|r|quat|quaternion|rot|rotate|rotation|orientation|euler|euler angles|forward|fwd|dir|direction|look|look at"
                    + "|look dir|up) ?[wxyz]( .*)?|[wxyz] (rot|rotation|euler|quat|quaternion)( .*)?"
                    + "|(q|quat|quaternion) ?[0-4]|quat|quaternion|rotation|orientation");

    /** The quantity and unit of a column. A {@code fallback} is read only if no better column exists. */
    record Meaning(ColumnKind kind, ColumnUnit unit, boolean fallback) {}

    static ColumnHeading of(String text) {
        String examined = text.length() > LONGEST ? "" : text;
        String outside = BRACKETS.matcher(examined).replaceAll(" ");
        List<String> all = wordsOf(WORD_BREAK.matcher(outside).replaceAll(" ")).toList();
        List<String> words = all.stream().filter(word -> !isFiller(word)).toList();
        boolean namesAnAngle = Stream.of("yaw", "pitch", "roll").anyMatch(words::contains);
        String name = words.stream()
                .filter(word -> !namesAnAngle || !ROTATION_FILLERS.contains(word))
                .collect(Collectors.joining(" "));
        Stream<String> bracketed = BRACKETS.matcher(examined).results().flatMap(inside -> wordsOf(inside.group(1)));
        return new ColumnHeading(text, name, bracketed.collect(Collectors.joining(" ")), ColumnOwner.among(all));
    }

    private static boolean isFiller(String word) {
        return FILLERS.contains(word) || ColumnOwner.among(List.of(word)) != ColumnOwner.UNSTATED;
    }

    private static Stream<String> wordsOf(String text) {
        return WORD.matcher(text.toLowerCase(Locale.ROOT)).results().map(word -> word.group());
    }

    private static Set<String> wordsIn(String text) {
        return Set.of(text.split(" ", -1));
    }

    /** Returns what the heading holds, if both its name and its unit are understood. */
    Optional<Meaning> meaning() {
        return Arrays.stream(ColumnKind.values())
                .flatMap(kind -> Stream.concat(
                        kind.names.stream().flatMap(known -> meaning(kind, known, false).stream()),
                        kind.fallbackNames.stream().flatMap(known -> meaning(kind, known, true).stream())))
                .findFirst();
    }

    private Optional<Meaning> meaning(ColumnKind kind, String known, boolean fallback) {
        return after(known).flatMap(rest -> unitOf(kind, known, rest)).map(unit -> new Meaning(kind, unit, fallback));
    }

    /** Returns the text after a known name at the heading's start, ignoring spaces: {@code posx} is {@code pos x}. */
    private Optional<String> after(String known) {
        int at = 0;
        for (char letter : known.replace(" ", "").toCharArray()) {
            at += name.startsWith(" ", at) ? 1 : 0;
            if (at == name.length() || name.charAt(at++) != letter) {
                return Optional.empty();
            }
        }
        String rest = name.substring(at);
        // Two or three letters, such as "th" or "ym", are too few to split into a name and a unit.
        return known.length() > 2 || rest.isEmpty() || rest.startsWith(" ")
                ? Optional.of(rest.strip())
                : Optional.empty();
    }

    /** Returns the unit given in the name, after it or in brackets. Where several are given they must agree. */
    private Optional<ColumnUnit> unitOf(ColumnKind kind, String known, String rest) {
        String implied = kind == ColumnKind.FRAME
                ? "frames"
                : ColumnUnit.named(known, kind.measure).map(any -> known).orElse("");
        List<Optional<ColumnUnit>> stated = Stream.of(implied, rest, bracketed)
                .filter(words -> !words.isEmpty())
                .map(words -> ColumnUnit.named(words, kind.measure))
                .distinct()
                .toList();
        return switch (stated.size()) {
            case 0 -> ColumnUnit.named("", kind.measure);
            case 1 -> stated.get(0);
            default -> Optional.empty();
        };
    }

    /** Returns whether an unrecognised heading is a kind's name with extra words or a typo. */
    boolean resembles(ColumnKind kind) {
        List<String> words = List.of(name.split(" ", -1));
        if (words.stream().anyMatch(UNRELATED::contains)) {
            return false;
        }
        return Stream.concat(kind.names.stream(), kind.fallbackNames.stream())
                        .anyMatch(known -> after(known).filter(String::isEmpty).isPresent())
                || kind.names.stream().anyMatch(known -> resembles(known, words))
                || (kind == ColumnKind.HORIZONTAL_FOV && name.matches(".*(fov|field of).*"))
                || (kind == ColumnKind.LENS && words.contains("zoom"))
                || (kind == ColumnKind.PITCH && words.contains("elevation"));
    }

    private boolean resembles(String known, List<String> words) {
        String joined = known.replace(" ", "");
        if (joined.length() < 4) {
            return (name + " ").startsWith(known + " ") || (joined.length() == 3 && words.contains(known));
        }
        return Stream.concat(words.stream(), Stream.of(String.join("", words)))
                        .filter(word -> !OTHER_WORDS.contains(word) && word.startsWith(joined.substring(0, 1)))
                        .anyMatch(word -> Spelling.distance(word, joined) <= (joined.length() < 8 ? 1 : 2))
                || words.stream()
                        .anyMatch(word ->
                                word.endsWith(joined) && !word.equals(joined) && isFiller(word.replace(joined, "")));
    }

    /** Returns whether the heading is only a unit, in brackets or not. */
    boolean isUnit() {
        String words = (name + " " + bracketed).strip();
        return !words.isEmpty()
                && Arrays.stream(Measure.values())
                        .anyMatch(measure -> ColumnUnit.named(words, measure).isPresent());
    }

    /** Returns whether the heading is part of a quaternion, of Euler angles about x, y and z, or of a direction. */
    boolean isOtherRotation() {
        return ROTATION.matcher(name).matches()
                && Stream.of(name.split(" ", -1)).noneMatch(UNRELATED::contains);
    }
}
