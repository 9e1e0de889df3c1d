package spindrift.sky.lightning;

import java.util.Optional;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.core.time.Time;
import spindrift.sky.weather.StormCell;

/** Decides when and where storm cells strike, from a hash of the cell and the second. */
public final class StrikeSchedule {
    /** The rate for a cell at full intensity. */
    private static final double STRIKES_PER_MINUTE = 4;

    /** The intensity below which a cell has no lightning. */
    private static final double ACTIVE = 0.45;

    private StrikeSchedule() {}

    /** Returns a cell's strike, if any, in one second of the action clock. Its time depends only on the cell's seed. */
    public static Optional<Strike> in(long second, StormCell cell) {
        long seed = Hash.of(Hash.of(cell.seed(), "strikes"), second);
        RandomStream random = new RandomStream(seed);
        double chance = cell.lightning() * STRIKES_PER_MINUTE / 60 * Scalars.smoothstep(ACTIVE, 1, cell.intensity());
        if (random.unit() >= chance) {
            return Optional.empty();
        }
        Time at = Time.ofFraction(second, 1).plus(Time.ofSeconds(0.999 * random.unit()));
        Vec2 aside = random.direction().times(cell.spread() * Math.sqrt(random.between(0.1, 1)));
        return Optional.of(new Strike(Hash.of(seed, "bolt"), at, cell.placeOf(1.1 * aside.x(), 0.55 * aside.z())));
    }
}
