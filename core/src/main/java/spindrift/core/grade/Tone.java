package spindrift.core.grade;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Scalars;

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

    Tone mix(Tone other, double fraction) {
        return new Tone(
                Scalars.mix(contrast, other.contrast, fraction),
                Scalars.mix(saturation, other.saturation, fraction),
                Scalars.mix(vignette, other.vignette, fraction));
    }
}
