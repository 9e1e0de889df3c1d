package spindrift.golden.compare;

import java.util.Optional;
import spindrift.golden.flip.ErrorMap;

/**
 * The result of comparing two images.
 *
 * @param message an explanation for the user
 * @param score absent if the images could not be compared pixel by pixel
 * @param errors present only if they could be, and differ
 */
public record Comparison(Verdict verdict, String message, Optional<FlipScore> score, Optional<ErrorMap> errors) {
    /** Returns this with one more sentence in its message. */
    public Comparison withNote(String note) {
        return new Comparison(verdict, message + " " + note, score, errors);
    }

    public static Comparison unscored(Verdict verdict, String message) {
        return new Comparison(verdict, message, Optional.empty(), Optional.empty());
    }
}
