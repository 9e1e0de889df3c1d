package spindrift.studio.preview;

import java.util.List;
import java.util.Optional;

/**
 * How the script stands after a reading.
 *
 * @param number counts readings, from 1
 * @param cut from the last reading that was good
 * @param versions one for each of the cut's shots
 * @param trouble if this one was not
 * @param reading whether a later save is being read, which makes this edition out of date
 */
record Edition(long number, Optional<Cut> cut, List<ShotVersion> versions, Optional<Trouble> trouble, boolean reading) {
    /** The state before the first reading has ended. */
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
