package spindrift.world.film;

import java.util.List;
import spindrift.world.title.Cue;

/** The titles and logos drawn over a shot, from bottom to top. */
public record Titles(List<Cue> cues) {
    public static final Titles NONE = new Titles(List.of());

    public Titles {
        cues = List.copyOf(cues);
    }
}
