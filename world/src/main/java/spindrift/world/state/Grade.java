package spindrift.world.state;

import spindrift.engine.digest.HashTag;
import spindrift.engine.grade.Treatment;
import spindrift.engine.math.Scalars;
import spindrift.world.film.Look;
import spindrift.world.film.Shot;

/**
 * What is done to a frame's light before it is shown.
 *
 * @param exposureStops added to the exposure that hour and weather give
 * @param fade multiplies the finished picture's signal: 0 is black
 */
@HashTag("Grade")
public record Grade(double exposureStops, Treatment treatment, double fade) {
    public static final Grade NEUTRAL = new Grade(0, 1);

    public Grade(double exposureStops, double fade) {
        this(exposureStops, Treatment.NONE, fade);
    }

    /** A shot's own, at a time that may lie outside it. */
    static Grade of(Shot shot, double timeS) {
        Look look = shot.look();
        return new Grade(shot.exposureStops().at(timeS) + look.exposureStops().at(timeS), look.at(timeS), 1);
    }

    /** Part of the way to another, for a dissolve. */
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
