package spindrift.studio.preview;

import java.util.Optional;
import spindrift.world.state.Timeline;

/**
 * A picture that the page asks for.
 *
 * @param frame through the film
 * @param nudged in place of the shot's own camera
 * @param sharp whether it is the true frame, and not a draft
 */
record Order(Cut cut, long frame, Optional<Stance> nudged, boolean sharp) {
    Timeline timeline() {
        return nudged.map(stance -> stance.heldIn(cut.timeline(), frame)).orElse(cut.timeline());
    }
}
