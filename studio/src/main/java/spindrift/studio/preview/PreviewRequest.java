package spindrift.studio.preview;

import java.util.Optional;
import spindrift.film.source.FrameSource;

/** An image that the page asks for: a film frame, perhaps with another camera, at full quality or as a draft. */
record PreviewRequest(PreviewFilm film, long frame, Optional<KeyedPose> cameraOverride, boolean fullQuality) {
    FrameSource source() {
        return cameraOverride.map(key -> key.appliedTo(film.source(), frame)).orElse(film.source());
    }
}
