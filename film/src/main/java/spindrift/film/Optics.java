package spindrift.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.curve.Curve;

/**
 * A shot's shutter and aperture, over seconds from its start, and the number of time and lens samples in one frame.
 * A shutter angle of 360 is open for the whole frame interval.
 */
public record Optics(
        @JsonProperty("shutterDeg") Curve shutterDeg,
        @JsonProperty("aperture") Optional<Aperture> aperture,
        @JsonProperty("samples") int samples) {
    public static final Optics PINHOLE = new Optics(Curve.constant(0), Optional.empty(), 1);

    /** A thin lens. The focus distance is measured along the camera's axis. */
    public record Aperture(
            @JsonProperty("fStop") Curve fStop,
            @JsonProperty("focusM") Curve focusM) {}

    public Optics {
        CameraLimits.LENS_SAMPLES.check(samples);
    }
}
