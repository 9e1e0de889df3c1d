package spindrift.engine.grade;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Scalars;
import spindrift.engine.noise.Hash;
import spindrift.engine.time.Time;

/**
 * One frame's grain.
 *
 * @param amount from 0 to 1
 * @param size against the usual, which is a share of the picture and not a count of pixels
 */
@HashTag("FilmGrain")
public record FilmGrain(double amount, double size, int seed) {
    public static final FilmGrain NONE = new FilmGrain(0, 1, 0);

    /** Grain that does not show has no seed, so that frames which look the same have one state. */
    public static FilmGrain at(double timeS, double amount, double size) {
        return amount == 0
                ? NONE
                : new FilmGrain(
                        amount, size, (int) Hash.of(Time.ofSeconds(timeS).flicks(), "grain"));
    }

    FilmGrain towards(FilmGrain other, double share) {
        double mixed = Scalars.mix(amount, other.amount, share);
        if (mixed == 0) {
            return NONE;
        }
        double othersPart = share * other.amount / mixed;
        return new FilmGrain(mixed, Scalars.mix(size, other.size, othersPart), othersPart < 0.5 ? seed : other.seed);
    }
}
