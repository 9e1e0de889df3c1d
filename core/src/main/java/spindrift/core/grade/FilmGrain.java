package spindrift.core.grade;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Scalars;
import spindrift.core.noise.Hash;
import spindrift.core.time.Time;

/**
 * The film grain of one frame.
 *
 * @param amount from 0 to 1
 * @param size a multiple of the default size, which is a fraction of the image and not a number of pixels
 */
@HashTag("FilmGrain")
public record FilmGrain(double amount, double size, int seed) {
    public static final FilmGrain NONE = new FilmGrain(0, 1, 0);

    /** Returns the grain at a time. Zero grain has no seed, so that identical frames have one state hash. */
    public static FilmGrain at(double timeS, double amount, double size) {
        long flicks = Time.ofSeconds(timeS).flicks();
        return amount == 0 ? NONE : new FilmGrain(amount, size, (int) Hash.of(flicks, "grain"));
    }

    FilmGrain mix(FilmGrain other, double fraction) {
        double mixed = Scalars.mix(amount, other.amount, fraction);
        if (mixed == 0) {
            return NONE;
        }
        double othersPart = fraction * other.amount / mixed;
        return new FilmGrain(mixed, Scalars.mix(size, other.size, othersPart), othersPart < 0.5 ? seed : other.seed);
    }
}
