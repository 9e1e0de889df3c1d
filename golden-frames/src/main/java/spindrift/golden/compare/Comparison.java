package spindrift.golden.compare;

import java.util.Optional;
import spindrift.golden.flip.ErrorMap;

/** A verdict, explained for the user. It has a score if pixels could be compared, and errors if they differ. */
public record Comparison(Verdict verdict, String message, Optional<FlipScore> score, Optional<ErrorMap> errors) {
    /** Returns this with one more sentence in its message. */
    public Comparison withNote(String note) {
        return new Comparison(verdict, message + " " + note, score, errors);
    }

    public static Comparison unscored(Verdict verdict, String message) {
        return new Comparison(verdict, message, Optional.empty(), Optional.empty());
    }
}
