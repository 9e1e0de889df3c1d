package spindrift.engine.grade;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Scalars;

/**
 * The contrast, saturation and vignette of a grade.
 *
 * @param contrast multiplies each channel's stops from middle grey
 * @param saturation multiplies each colour's distance from its grey
 * @param vignette from 0 to 1
 */
@HashTag("Tone")
public record Tone(double contrast, double saturation, double vignette) {
    public static final Tone NEUTRAL = new Tone(1, 1, 0);

    Tone towards(Tone other, double share) {
        return new Tone(
                Scalars.mix(contrast, other.contrast, share),
                Scalars.mix(saturation, other.saturation, share),
                Scalars.mix(vignette, other.vignette, share));
    }
}
