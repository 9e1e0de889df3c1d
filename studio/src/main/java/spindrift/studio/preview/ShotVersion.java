package spindrift.studio.preview;

import java.util.List;
import spindrift.core.frame.FrameSize;
import spindrift.core.time.FrameRate;
import spindrift.film.Edit;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.film.Shot;
import spindrift.film.title.Titles;

/** A shot's draft inputs and the first revision that had them, so that the page keeps only current thumbnails. */
record ShotVersion(Inputs inputs, long since) {
    /** Everything that a shot's drafts depend on. */
    record Inputs(
            Shot shot, Scene scene, long seed, FrameSize size, FrameRate rate, boolean burnIn, List<Timing> timings) {}

    /** How one shot affects the images of others: a title may outlast it, and a burn-in counts its frames. */
    record Timing(long frameCount, Edit edit, Titles titles) {}

    /** Returns a version for each shown shot, in order. A version whose inputs are unchanged is reused. */
    static List<ShotVersion> of(PreviewFilm loaded, long revision, List<ShotVersion> earlier) {
        Film film = loaded.source().film();
        boolean burnIn = film.mastering().burnIn();
        boolean overlaid = burnIn
                || film.shots().stream().anyMatch(shot -> !shot.titles().cues().isEmpty());
        List<Timing> timings = film.shots().stream()
                .filter(any -> overlaid)
                .map(shot -> new Timing(shot.frameCount(), shot.edit(), shot.titles()))
                .toList();
        return loaded.shots().stream()
                .map(range -> new Inputs(
                        range.shot(),
                        film.sceneOf(range.shot()),
                        film.seed(),
                        film.size(),
                        film.rate(),
                        burnIn,
                        timings))
                .map(inputs -> earlier.stream()
                        .filter(version -> version.inputs.equals(inputs))
                        .findFirst()
                        .orElse(new ShotVersion(inputs, revision)))
                .toList();
    }
}
