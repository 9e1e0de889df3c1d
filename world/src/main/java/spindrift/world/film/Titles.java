package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import spindrift.world.title.Cue;

/** The text and pictures that lie over a shot, from the lowest to the topmost. */
public record Titles(@JsonProperty("cues") List<Cue> cues) {
    public static final Titles NONE = new Titles(List.of());

    public Titles {
        cues = List.copyOf(cues);
    }
}
