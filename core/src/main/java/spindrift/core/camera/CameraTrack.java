package spindrift.core.camera;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.curve.Curve;

/** A camera's animation as plain data. Times count from the shot's start. Positive roll dips the right side. */
public record CameraTrack(
        @JsonProperty("eye") Motion eye,
        @JsonProperty("aim") Aim aim,
        @JsonProperty("rollDeg") Curve rollDeg,
        @JsonProperty("lensMm") Curve lensMm,
        @JsonProperty("shake") Optional<Shake> shake) {
    public CameraTrack {
        if (aim instanceof Aim.Ahead && eye.directions().isEmpty()) {
            throw new IllegalArgumentException("Only a dolly has a path to look along");
        }
    }

    /** Creates a track with no shake. */
    public CameraTrack(Motion eye, Aim aim, Curve rollDeg, Curve lensMm) {
        this(eye, aim, rollDeg, lensMm, Optional.empty());
    }
}
