package spindrift.studio.preview;

import java.util.Optional;

/**
 * How the script stands after a reading.
 *
 * @param number counts readings, from 1
 * @param cut from the last reading that was good
 * @param trouble if this one was not
 */
record Edition(long number, Optional<Cut> cut, Optional<Trouble> trouble) {}
