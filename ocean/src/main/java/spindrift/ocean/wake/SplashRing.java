package spindrift.ocean.wake;

import java.util.Optional;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;

/**
 * The foam and the rings of waves that a splash leaves.
 *
 * @param atM its world position
 * @param radiusM the radius of the hole that made it
 * @param strength a factor on its waves and on the spread of its foam
 * @param variety a fixed random number from 0 to 1
 */
@HashTag("SplashRing")
public record SplashRing(Vec2 atM, double radiusM, double ageS, double strength, double variety)
        implements SeaDisturbance {
    public static final double LIFE_S = 20;

    /** Returns the rings of a splash, unless they have yet to start, have died away or have no strength. */
    public static Optional<SplashRing> of(Vec2 atM, double radiusM, double ageS, double strength, long seed) {
        return ageS >= 0 && ageS < LIFE_S && strength > 0
                ? Optional.of(new SplashRing(atM, radiusM, ageS, strength, Hash.unit(seed)))
                : Optional.empty();
    }
}
