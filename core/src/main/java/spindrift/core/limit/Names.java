package spindrift.core.limit;

import java.nio.charset.StandardCharsets;
import java.text.Normalizer;
import java.util.HashSet;
import java.util.Set;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;

/** Validates and compares names that become file names, such as those of shots and golden frames. */
public final class Names {
    /** Leaves room for a frame number and an extension in a file name of 255 bytes. */
    private static final int MAX_BYTES = 120;

    private Names() {}

    /** Returns the name, or rejects it if it is unsafe in a path. {@code subject} reads like "A shot's name". */
    public static String check(String subject, String name) {
        if (name.isBlank() || !name.equals(name.strip())) {
            throw invalid(subject, name, "be empty, or start or end with a space");
        }
        if (name.chars()
                .anyMatch(character -> character == '/' || character == '\\' || Character.isISOControl(character))) {
            throw invalid(subject, name, "hold a slash, a backslash or a control character");
        }
        if (name.startsWith(".")) {
            throw invalid(subject, name, "start with a dot");
        }
        if (name.getBytes(StandardCharsets.UTF_8).length > MAX_BYTES) {
            throw invalid(subject, name, "be longer than " + MAX_BYTES + " bytes");
        }
        return name;
    }

    /** Returns whether two names are equal after Unicode normalisation. */
    public static boolean same(String first, String second) {
        return first.equals(second) || normalised(first).equals(normalised(second));
    }

    public static void requireDistinct(String subject, Stream<String> names) {
        Set<String> seen = new HashSet<>();
        names.forEach(name -> {
            if (!seen.add(normalised(name))) {
                throw new BadInputException("Two " + subject + " are named '" + name + "'. Rename one.");
            }
        });
    }

    /** Returns the name in Unicode normal form C. */
    public static String normalised(String name) {
        return Normalizer.normalize(name, Normalizer.Form.NFC);
    }

    private static BadInputException invalid(String subject, String name, String fault) {
        return new BadInputException(subject + " must suit a file name, so it cannot " + fault + ". Rename '"
                + name.replaceAll("\\p{Cc}", "?") + "'.");
    }
}
