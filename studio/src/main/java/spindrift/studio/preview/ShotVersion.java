package spindrift.studio.preview;

import java.util.List;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.film.Edit;
import spindrift.film.Film;
import spindrift.film.Shot;
import spindrift.film.timeline.ShotRange;
import spindrift.film.title.Titles;
import spindrift.world.scene.WorldScene;

/**
 * Records when a shot's drafts last changed, so that the page keeps a thumbnail only while it is current.
 *
 * @param since the first revision that had these inputs
 */
record ShotVersion(Inputs inputs, long since) {
    /** Everything that a shot's drafts depend on. */
    record Inputs(
            Shot shot,
            WorldScene scene,
            long seed,
            FrameSize size,
            FrameRate rate,
            boolean burnIn,
            List<Timing> film) {}

    /** How one shot affects the images of others: a title may outlast it, and a burn-in counts its frames. */
    record Timing(long frameCount, Edit edit, Titles titles) {}

    /** Returns a version for each shown shot, in order. A version whose inputs are unchanged is reused. */
    static List<ShotVersion> of(PreviewFilm loaded, long revision, List<ShotVersion> earlier) {
        List<Timing> timings = timingsOf(loaded.source().film());
        return loaded.shots().stream()
                .map(range -> inputsOf(loaded, range, timings))
                .map(inputs -> earlier.stream()
                        .filter(version -> version.inputs.equals(inputs))
                        .findFirst()
                        .orElse(new ShotVersion(inputs, revision)))
                .toList();
    }

    private static Inputs inputsOf(PreviewFilm loaded, ShotRange range, List<Timing> timings) {
        Film film = loaded.source().film();
        return new Inputs(
                range.shot(),
                loaded.source().sceneAt(range.first()),
                film.seed(),
                film.size(),
                film.rate(),
                film.mastering().burnIn(),
                timings);
    }

    private static List<Timing> timingsOf(Film film) {
        boolean overlaid = film.mastering().burnIn()
                || film.shots().stream().anyMatch(shot -> !shot.titles().cues().isEmpty());
        return film.shots().stream()
                .filter(any -> overlaid)
                .map(shot -> new Timing(shot.frameCount(), shot.edit(), shot.titles()))
                .toList();
    }
}
