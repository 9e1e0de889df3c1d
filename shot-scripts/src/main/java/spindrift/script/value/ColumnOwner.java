package spindrift.script.value;

import java.util.Arrays;
import java.util.List;

/** The object that a column describes, since one log may have both {@code camera_x} and {@code ship_x}. */
public enum ColumnOwner {
    CAMERA("camera", "cam", "eye", "view"),
    SHIP("ship", "boat", "vessel"),
    PROP("prop"),
    /** Used in place of any other owner when the file has no other position. */
    PLAYER("player", "actor", "object"),
    UNSTATED;

    private final String words;

    ColumnOwner(String... words) {
        this.words = String.join("|", words);
    }

    /** Returns the first owner that any of a heading's words names. */
    static ColumnOwner among(List<String> words) {
        return Arrays.stream(values())
                .filter(owner -> words.stream().anyMatch(word -> word.matches(owner.words)))
                .findFirst()
                .orElse(UNSTATED);
    }
}
