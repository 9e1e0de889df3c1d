package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.DoubleUnaryOperator;

/**
 * Shots of a game in which a red marker named Player moves along +x at 3 units a second, and a green one named Sign
 * stands at (0, 1, 0). The game's own camera is at (0, 0, 6), with a vertical field of view of 60 degrees.
 */
final class MarkerShots {
    /** A 36 mm lens on a frame 160 pixels wide has a focal length of 160 pixels. */
    static final String SCRIPT = """
            scene('run', game: 'g') { track 'dot', 'Player' }
            shot('own', scene: 'run', from: 0.2.s) { duration 1.frames }
            shot('fixed', scene: 'run', from: 0.4.s) { duration 1.frames; camera { at 0, 0, 8; lens 36.mm } }
            shot('follow', scene: 'run', from: 0.5.s) { duration 1.frames; camera { follow 'dot', offset: [0, 0, 8]; lens 36.mm } }
            shot('frozen', scene: 'run', from: 0.6.s) {
                duration 3.frames; speed 0
                camera { at { t -> [30 * t, 0, 8] }; lens 36.mm }
            }
            shot('blur', scene: 'run', from: 0.7.s) { duration 1.frames; camera { at 0, 0, 8; lens 36.mm; aperture 0.1, samples: 4; focus 8 } }
            shot('bare', game: 'g') { duration 1.frames; hide 'Sign'; camera { at 0, 0, 8 } }
            """;

    static final int FROZEN_LAST = 5;

    private static final int RED = 0;
    private static final int GREEN = 1;
    private static final double PIXELS_PER_UNIT = 160 / 8.0;

    private MarkerShots() {}

    /**
     * Asserts that each marker is where a pinhole camera would put it.
     *
     * @param right 1 in a right-handed game, and -1 in a left-handed one
     * @param leadS the game's time at tick 0
     */
    static void assertFrames(GameFilm film, String from, int right, double leadS) {
        DoubleUnaryOperator column = x -> 80 + right * PIXELS_PER_UNIT * x;
        double ownPixelsPerUnit = 45 * Math.sqrt(3) / 6;
        GameFilm.assertMarkAt(film.frame(from, 0), RED, 80 + right * ownPixelsPerUnit * 3 * (0.2 + leadS), 45);
        GameFilm.assertMarkAt(film.frame(from, 1), RED, column.applyAsDouble(3 * (0.4 + leadS)), 45);
        GameFilm.assertMarkAt(film.frame(from, 1), GREEN, 80, 45 - PIXELS_PER_UNIT);
        GameFilm.assertMarkAt(film.frame(from, 2), RED, 80, 45);
        GameFilm.assertMarkAt(
                film.frame(from, 2), GREEN, column.applyAsDouble(-3 * (0.5 + leadS)), 45 - PIXELS_PER_UNIT);
        GameFilm.assertMarkAt(film.frame(from, FROZEN_LAST), RED, column.applyAsDouble(3 * (0.6 + leadS) - 2), 45);
        // Every lens sample must put what is in focus in the same place, so it grows no larger.
        GameFilm.assertMarkAt(film.frame(from, 6), GREEN, 80, 45 - PIXELS_PER_UNIT);
        assertThat(GameFilm.marked(film.frame(from, 6), GREEN).size())
                .isLessThan(GameFilm.marked(film.frame(from, 1), GREEN).size() * 13 / 10 + 1);
        assertThat(GameFilm.marked(film.frame(from, 7), GREEN)).isEmpty();
        assertThat(GameFilm.marked(film.frame(from, 7), RED)).isNotEmpty();
    }
}
