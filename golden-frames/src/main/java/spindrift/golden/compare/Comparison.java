package spindrift.golden.compare;

import java.util.Optional;
import spindrift.golden.flip.ErrorMap;

/**
 * A verdict and its grounds.
 *
 * @param message a sentence for a person
 * @param score absent if the pictures could not be laid over each other
 * @param errors present only if they could, and differ
 */
public record Comparison(Verdict verdict, String message, Optional<Score> score, Optional<ErrorMap> errors) {
    /** Returns this with one more sentence in its message. */
    public Comparison withNote(String note) {
        return new Comparison(verdict, message + " " + note, score, errors);
    }

    public static Comparison unscored(Verdict verdict, String message) {
        return new Comparison(verdict, message, Optional.empty(), Optional.empty());
    }
}
