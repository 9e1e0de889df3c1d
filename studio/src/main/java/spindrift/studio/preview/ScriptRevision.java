package spindrift.studio.preview;

import java.util.List;
import java.util.Optional;

/**
 * The state of the script after one load.
 *
 * @param number counts loads, from 1
 * @param film the last successful load
 * @param versions one for each of that load's shots
 * @param error the error, if this load failed
 * @param loading whether a later save is being loaded, which makes this revision out of date
 */
record ScriptRevision(
        long number,
        Optional<PreviewFilm> film,
        List<ShotVersion> versions,
        Optional<PreviewError> error,
        boolean loading) {
    /** The state before the first load has finished. */
    static final ScriptRevision NONE = new ScriptRevision(0, Optional.empty(), List.of(), Optional.empty(), true);

    ScriptRevision whileLoading() {
        return new ScriptRevision(number, film, versions, error, true);
    }

    ScriptRevision next(PreviewFilm read) {
        return new ScriptRevision(
                number + 1, Optional.of(read), ShotVersion.of(read, number + 1, versions), Optional.empty(), false);
    }

    ScriptRevision next(PreviewError failure) {
        return new ScriptRevision(number + 1, film, versions, Optional.of(failure), false);
    }
}
