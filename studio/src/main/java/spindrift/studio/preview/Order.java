package spindrift.studio.preview;

import java.util.Optional;
import spindrift.world.state.WorldSource;

/**
 * An image that the page asks for.
 *
 * @param frame the film frame number
 * @param nudged a camera that overrides the shot's own
 * @param sharp whether to render at full quality, and not as a draft
 */
record Order(Cut cut, long frame, Optional<Stance> nudged, boolean sharp) {
    WorldSource timeline() {
        return nudged.map(stance -> stance.heldIn(cut.source(), frame)).orElse(cut.source());
    }
}
