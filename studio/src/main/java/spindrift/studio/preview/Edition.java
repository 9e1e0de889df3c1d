package spindrift.studio.preview;

import java.util.List;
import java.util.Optional;

/**
 * The state of the script after one load.
 *
 * @param number counts loads, from 1
 * @param cut the last successful load
 * @param versions one for each of that load's shots
 * @param trouble the error, if this load failed
 * @param reading whether a later save is being loaded, which makes this revision out of date
 */
record Edition(long number, Optional<Cut> cut, List<ShotVersion> versions, Optional<Trouble> trouble, boolean reading) {
    /** The state before the first load has finished. */
    static final Edition NONE = new Edition(0, Optional.empty(), List.of(), Optional.empty(), true);

    Edition whileReading() {
        return new Edition(number, cut, versions, trouble, true);
    }

    Edition next(Cut read) {
        return new Edition(
                number + 1, Optional.of(read), ShotVersion.of(read, number + 1, versions), Optional.empty(), false);
    }

    Edition next(Trouble failure) {
        return new Edition(number + 1, cut, versions, Optional.of(failure), false);
    }
}
