package spindrift.encoder.output;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.file.FileFaults;
import spindrift.encoder.image.PictureReader;

/** A name of images to read, with {@code ####} or {@code %04d}. Any sign, padding and extension case match. */
final class SequencePattern {
    private static final Pattern PLACEHOLDER = Pattern.compile("#+|%(\\d{0,2})d");
    private static final String EXAMPLE = "with #### for the number, in quotes, as in 'frames/f.####.png'.";

    /** Matches a frame number. Some tools pad before the sign, and some write fractional frames. */
    private static final String NUMBER = "(?:0*(?<sign>[-+]))?(?<digits>\\d+)(?<fraction>\\.\\d+)?";

    private static final int MAX_DIGITS = 18;

    private final String text;
    private final Path folder;
    private final String prefix;
    private final String suffix;
    private final int digits;

    SequencePattern(String text) {
        this.text = text;
        int nameStart = text.lastIndexOf('/') + 1;
        MatchResult number = OutputPattern.lastInFileName(PLACEHOLDER, text)
                .orElseThrow(() -> new BadInputException("'" + text + "' is "
                        + (Files.isDirectory(Path.of(text)) ? "a folder" : "not a sequence of frames")
                        + ". Write the files' name " + EXAMPLE));
        folder = Path.of(text.substring(0, nameStart));
        prefix = text.substring(nameStart, number.start());
        suffix = text.substring(number.end());
        digits = OutputPattern.digitsOf(number);
        if (!PictureReader.isImageName(suffix)) {
            throw new BadInputException("'" + text + "' does not end in a format that is read. Give frames that are "
                    + PictureReader.FORMATS + ".");
        }
    }

    /** Returns the expected name of a frame's file, for a message. */
    Path nameOf(long frame) {
        return folder.resolve(prefix + String.format(Locale.ROOT, "%0" + digits + "d", frame) + suffix);
    }

    /** Returns the files of each frame number. There is at least one. */
    NavigableMap<Long, List<Path>> list() {
        int dot = suffix.lastIndexOf('.');
        String extension = suffix.substring(dot).toLowerCase(Locale.ROOT);
        Pattern names = Pattern.compile(Pattern.quote(prefix) + NUMBER + Pattern.quote(suffix.substring(0, dot))
                + "(?i)" + spellingsOf(extension));
        NavigableMap<Long, List<Path>> found = new TreeMap<>();
        try (Stream<Path> files = Files.list(folder)) {
            for (Path file : files.sorted().toList()) {
                Matcher name = names.matcher(file.getFileName().toString());
                if (name.matches() && !Files.isDirectory(file)) {
                    found.computeIfAbsent(numberOf(file, name), frame -> new ArrayList<>())
                            .add(file);
                }
            }
        } catch (IOException e) {
            throw FileFaults.reading(folder, e);
        }
        if (found.isEmpty()) {
            throw new BadInputException("No file matches '" + text + "'. Check the name, and write it " + EXAMPLE);
        }
        rejectAmbiguousSign(found);
        return found;
    }

    private static String spellingsOf(String extension) {
        return switch (extension) {
            case ".jpg", ".jpeg" -> "\\.jpe?g";
            case ".tif", ".tiff" -> "\\.tiff?";
            default -> Pattern.quote(extension);
        };
    }

    private static long numberOf(Path file, Matcher name) {
        String number = name.group("digits").replaceFirst("^0+(?=.)", "");
        if (name.group("fraction") != null || number.length() > MAX_DIGITS) {
            throw new BadInputException("The frame number of " + file + " is not a whole number of up to " + MAX_DIGITS
                    + " digits. Number the frames 0, 1, 2 and so on, or move that file away.");
        }
        return Long.parseLong("-".equals(name.group("sign")) ? "-" + number : number);
    }

    /** Refuses {@code shot####} for {@code shot-0001} and {@code shot-0002}, which would be played backwards. */
    private void rejectAmbiguousSign(NavigableMap<Long, List<Path>> found) {
        Path lowest = found.firstEntry().getValue().get(0);
        boolean allSigned = found.values().stream()
                .flatMap(List::stream)
                .allMatch(file -> file.getFileName().toString().startsWith(prefix + "-"));
        if (allSigned && !prefix.matches("(?s)(.*[-._])?")) {
            throw new BadInputException("The '-' in " + lowest + " may be a hyphen or a minus sign. If it is a hyphen,"
                    + " put it in the pattern. If not, rename the files with a dot before the number.");
        }
    }
}
