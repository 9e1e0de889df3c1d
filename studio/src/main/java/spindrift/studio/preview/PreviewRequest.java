package spindrift.studio.preview;

import java.util.Optional;
import spindrift.world.source.WorldSource;

/**
 * An image that the page asks for.
 *
 * @param frame the film frame number
 * @param cameraOverride a camera that overrides the shot's own
 * @param fullQuality whether to render at full quality, and not as a draft
 */
record PreviewRequest(PreviewFilm film, long frame, Optional<KeyedPose> cameraOverride, boolean fullQuality) {
    WorldSource timeline() {
        return cameraOverride.map(key -> key.appliedTo(film.source(), frame)).orElse(film.source());
    }
}
