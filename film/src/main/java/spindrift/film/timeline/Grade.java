package spindrift.film.timeline;

import spindrift.core.digest.HashTag;
import spindrift.core.grade.ColourGrade;
import spindrift.core.math.Scalars;

/** One frame's grade. Its stops add to the source's exposure, and its fade multiplies the display-encoded image. */
@HashTag("Grade")
public record Grade(double exposureStops, ColourGrade colour, double fade) {
    public static final Grade NEUTRAL = new Grade(0, 1);

    public Grade(double exposureStops, double fade) {
        this(exposureStops, ColourGrade.NONE, fade);
    }

    /** Interpolates towards another grade, for a dissolve. */
    Grade mix(Grade other, double weight) {
        return new Grade(
                Scalars.mix(exposureStops, other.exposureStops, weight),
                colour.mix(other.colour, weight),
                Scalars.mix(fade, other.fade, weight));
    }

    Grade faded(double gain) {
        return new Grade(exposureStops, colour, fade * gain);
    }
}
