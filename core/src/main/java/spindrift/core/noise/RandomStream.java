package spindrift.core.noise;

import spindrift.core.math.Vec2;

/** A deterministic sequence of random numbers, each a hash of one seed and its index. */
public final class RandomStream {
    private final long seed;
    private long drawn;

    public RandomStream(long seed) {
        this.seed = seed;
    }

    /** Returns the next number, from 0 up to but not including 1. */
    public double unit() {
        return Hash.unit(Hash.of(seed, drawn++));
    }

    public double between(double low, double high) {
        return low + (high - low) * unit();
    }

    public int below(int limit) {
        return (int) (unit() * limit);
    }

    /** Returns an approximately normal number with unit variance, within ±3. */
    public double gaussian() {
        return 2 * (unit() + unit() + unit()) - 3;
    }

    public Vec2 direction() {
        return Vec2.ofBearing(360 * unit());
    }
}
