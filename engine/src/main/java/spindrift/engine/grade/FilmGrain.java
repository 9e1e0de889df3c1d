package spindrift.engine.grade;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Scalars;
import spindrift.engine.noise.Hash;
import spindrift.engine.time.Time;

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
