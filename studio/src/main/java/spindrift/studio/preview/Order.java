package spindrift.studio.preview;

import java.util.Optional;
import spindrift.world.state.WorldSource;

/**
 * A picture that the page asks for.
 *
 * @param frame through the film
 * @param nudged in place of the shot's own camera
 * @param sharp whether it is the true frame, and not a draft
 */
record Order(Cut cut, long frame, Optional<Stance> nudged, boolean sharp) {
    WorldSource timeline() {
        return nudged.map(stance -> stance.heldIn(cut.source(), frame)).orElse(cut.source());
    }
}
