package spindrift.film.title;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;

/** The titles and logos drawn over a shot, from bottom to top. */
public record Titles(@JsonProperty("cues") List<TitleCue> cues) {
    public static final Titles NONE = new Titles(List.of());

    public Titles {
        cues = List.copyOf(cues);
    }
}
