package spindrift.terrain.water;

import java.util.Comparator;
import java.util.DoubleSummaryStatistics;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.noise.Hash;
import spindrift.core.noise.Noise;
import spindrift.core.noise.RandomStream;
import spindrift.terrain.island.IslandSpec;

/** Carves a lake basin in a wet island's main valley, since erosion drains every natural hollow. */
final class LakeBasin {
    private static final double CHANCE = 0.75;
    private static final double MIN_CATCHMENT_M2 = 2500;
    private static final double LOWEST_M = 6;
    private static final double DEPTH_M = 3.2;
    private static final double SIDE_SLOPE = 0.6;
    private static final int RIM_POINTS = 12;

    private LakeBasin() {}

    /** Returns the heights with a basin, or unchanged if the island gets none. */
    static Grid carved(IslandSpec spec, Grid landM, Drainage drainage) {
        Grid heightM = drainage.heightM();
        RandomStream random = new RandomStream(Hash.of(spec.seed(), "tarn"));
        if (spec.age() <= 0 || random.unit() > CHANCE * spec.biome().wetness()) {
            return landM;
        }
        double radiusM = random.between(14, 22) * Math.sqrt(spec.radiusM() / 350);
        int seed = random.below(Integer.MAX_VALUE);
        return drainage.land()
                .filter(cell -> drainage.areaM2(cell) > MIN_CATCHMENT_M2)
                .mapToObj(heightM::positionOf)
                .filter(site -> rimM(heightM, site, 2 * radiusM).getMin() > LOWEST_M / 2 && heightM.at(site) > LOWEST_M)
                .min(Comparator.comparingDouble(site -> unevennessM(heightM, site, radiusM)))
                .filter(site -> unevennessM(heightM, site, radiusM) < 0.8 * radiusM)
                .map(site -> carve(landM, site, radiusM, seed))
                .orElse(landM);
    }

    private static double unevennessM(Grid heightM, Vec2 siteM, double radiusM) {
        DoubleSummaryStatistics rim = rimM(heightM, siteM, 1.3 * radiusM);
        return rim.getAverage() - rim.getMin();
    }

    private static DoubleSummaryStatistics rimM(Grid heightM, Vec2 siteM, double radiusM) {
        return IntStream.range(0, RIM_POINTS)
                .mapToDouble(point -> heightM.at(
                        siteM.plus(Vec2.ofBearing(360.0 * point / RIM_POINTS).times(radiusM))))
                .summaryStatistics();
    }

    private static Grid carve(Grid heightM, Vec2 siteM, double radiusM, int seed) {
        Vec2 narrow = new RandomStream(seed).direction();
        double levelM = rimM(heightM, siteM, 1.3 * radiusM).getMin() - 1;
        float[] carved = heightM.values().clone();
        for (int cell = 0; cell < carved.length; cell++) {
            Vec2 offset = heightM.positionOf(cell).minus(siteM).times(1 / radiusM);
            if (offset.length() < 4) {
                Vec2 way = offset.times(1 / Math.max(offset.length(), 1));
                double out = offset.length()
                        * (1
                                + 0.45 * Noise.gradient(seed, 1.4 * way.x() + 0.3, 0.4, 1.4 * way.z() + 0.6)
                                + 0.55 * (way.dot(narrow) * way.dot(narrow) - 0.5));
                double beyondM = (out - 1) * radiusM;
                double bowlM = out < 1 ? DEPTH_M * (out * out - 1) : beyondM * SIDE_SLOPE * (0.5 + beyondM / radiusM);
                // The high ground around the basin keeps its shape.
                double cutM = Math.max(0, carved[cell] - levelM - bowlM) * Scalars.smoothstep(4, 2.5, offset.length());
                carved[cell] -= (float) cutM;
            }
        }
        return heightM.withValues(carved);
    }
}
