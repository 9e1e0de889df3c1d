package spindrift.sky.weather;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;

/**
 * A world's natural storms. Each 8 km square and each epoch hashes to at most one cell, which drifts out of its square
 * and may outlive its epoch, so neither boundary shows.
 */
public record StormField(long seed) {
    public static final double SQUARE_M = 8000;
    public static final double EPOCH_S = 12 * 3600;
    private static final double CHANCE = 0.42;

    /** Lifetimes are a small part of an epoch, which keeps most hours fair. */
    private static final double SHORTEST_LIFE_S = 4700;

    public static final double LONGEST_LIFE_S = 9700;
    private static final double SMALLEST_M = 2400;
    private static final double LARGEST_M = 3600;

    /** Cells move at this fraction of the wind's speed, and so never faster than the second constant. */
    private static final double STEERING = 0.5;

    private static final double FASTEST_MPS = 5.7;

    /** One cell over its whole lifetime. {@code peak} is its intensity when fully grown. */
    public record CellLifetime(
            long seed, Vec2 spawnM, Vec2 driftMps, double bornS, double lifeS, double radiusM, double peak) {
        /** The fraction of a lifetime spent growing, and the same again fading. */
        private static final double RAMP = 0.3;

        public StormCell at(double skyS) {
            double ageS = skyS - bornS;
            double growth = Scalars.smoothstep(0, RAMP, ageS / lifeS) * Scalars.smoothstep(1, 1 - RAMP, ageS / lifeS);
            Vec2 facing = driftMps.times(1 / driftMps.length());
            return new StormCell(seed, spawnM.plus(driftMps.times(ageS)), facing, radiusM, peak * growth, 1);
        }
    }

    /** Returns the active cells that have an effect within some distance of a world position, in a fixed order. */
    public List<StormCell> within(Vec2 worldM, double distanceM, double skyS) {
        double reachM = distanceM + StormCell.reachM(LARGEST_M);
        return candidates(worldM, reachM, skyS, skyS).stream()
                .map(life -> life.at(skyS))
                .filter(cell -> cell.intensity() > 0 && cell.centreM().distanceTo(worldM) < reachM)
                .toList();
    }

    /** Returns the cells that are active between two times and might come within some distance of a world position. */
    public List<CellLifetime> cellsBetween(Vec2 worldM, double distanceM, double fromS, double toS) {
        return candidates(worldM, distanceM, fromS, toS).stream()
                .filter(life -> life.bornS + life.lifeS > fromS)
                .filter(life -> life.spawnM.distanceTo(worldM) <= distanceM + life.driftMps.length() * life.lifeS)
                .toList();
    }

    /** Returns the cells that are born before {@code toS}, and that the longest life and drift could bring in range. */
    private List<CellLifetime> candidates(Vec2 worldM, double distanceM, double fromS, double toS) {
        double searchM = distanceM + FASTEST_MPS * LONGEST_LIFE_S;
        long lastRow = index(worldM.z() + searchM, SQUARE_M);
        long lastColumn = index(worldM.x() + searchM, SQUARE_M);
        List<CellLifetime> lifetimes = new ArrayList<>();
        for (long epoch = index(fromS - LONGEST_LIFE_S, EPOCH_S); epoch <= index(toS, EPOCH_S); epoch++) {
            long ofEpoch = epochSeed(epoch);
            for (long row = index(worldM.z() - searchM, SQUARE_M); row <= lastRow; row++) {
                for (long column = index(worldM.x() - searchM, SQUARE_M); column <= lastColumn; column++) {
                    // This one hash rejects most squares.
                    double bornS = bornS(Hash.of(ofEpoch, column, row), epoch);
                    if (bornS < toS && fromS - bornS < LONGEST_LIFE_S) {
                        spawnedIn(column, row, epoch).ifPresent(lifetimes::add);
                    }
                }
            }
        }
        return lifetimes;
    }

    /** Returns the cell that a square spawns in an epoch, if any. Both count from 0 at the world's origin. */
    public Optional<CellLifetime> spawnedIn(long column, long row, long epoch) {
        long hash = Hash.of(epochSeed(epoch), column, row);
        RandomStream random = new RandomStream(hash);
        if (random.unit() >= CHANCE) {
            return Optional.empty();
        }
        Climate climate = new Climate(seed);
        Vec2 spawnM = new Vec2(column + random.unit(), row + random.unit()).times(SQUARE_M);
        double bornS = bornS(hash, epoch);
        Vec2 driftMps = climate.windMps(bornS).times(STEERING);
        double lifeS = random.between(SHORTEST_LIFE_S, LONGEST_LIFE_S);
        double radiusM = random.between(SMALLEST_M, LARGEST_M);
        double peak =
                Scalars.mix(random.between(0.05, 0.25), random.between(0.6, 1), climate.instability(bornS, spawnM));
        return Optional.of(new CellLifetime(hash, spawnM, driftMps, bornS, lifeS, radiusM, peak));
    }

    private long epochSeed(long epoch) {
        return Hash.of(Hash.of(seed, "storms"), epoch);
    }

    private static double bornS(long hash, long epoch) {
        return (epoch + Hash.unit(hash)) * EPOCH_S;
    }

    private static long index(double value, double step) {
        return (long) Math.floor(value / step);
    }
}
