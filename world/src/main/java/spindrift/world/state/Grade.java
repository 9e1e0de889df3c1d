package spindrift.world.state;

import spindrift.engine.digest.HashTag;
import spindrift.engine.grade.Treatment;
import spindrift.engine.math.Scalars;
import spindrift.world.film.Look;
import spindrift.world.film.Shot;

/**
 * The colour grade of one frame.
 *
 * @param exposureStops added to the source's own exposure
 * @param fade multiplies the display-encoded image: 0 is black
 */
@HashTag("Grade")
public record Grade(double exposureStops, Treatment treatment, double fade) {
    public static final Grade NEUTRAL = new Grade(0, 1);

    public Grade(double exposureStops, double fade) {
        this(exposureStops, Treatment.NONE, fade);
    }

    /** Evaluates a shot's grade, at a time that may lie outside the shot. */
    static Grade of(Shot shot, double timeS) {
        Look look = shot.look();
        return new Grade(shot.exposureStops().at(timeS) + look.exposureStops().at(timeS), look.at(timeS), 1);
    }

    /** Interpolates towards another grade, for a dissolve. */
    Grade towards(Grade other, double share) {
        return new Grade(
                Scalars.mix(exposureStops, other.exposureStops, share),
                treatment.towards(other.treatment, share),
                Scalars.mix(fade, other.fade, share));
    }

    Grade faded(double left) {
        return new Grade(exposureStops, treatment, fade * left);
    }
}
