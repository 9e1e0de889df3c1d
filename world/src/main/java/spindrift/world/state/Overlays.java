package spindrift.world.state;

import spindrift.world.film.Film;

/** What is drawn over a frame's developed picture. */
public record Overlays() {
    public static final Overlays NONE = new Overlays();

    static Overlays at(Film film, ShotFrame place, long filmFrame) {
        return NONE;
    }
}
