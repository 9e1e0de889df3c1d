package spindrift.terrain.water;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.noise.Noise;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

/** Uneroded terrain for tests: rolling hills, with beaches to the west and cliffs to the east. */
public final class TestHills {
    private TestHills() {}

    public static IslandSpec spec(long seed, Biome biome, double radiusM, double age) {
        return new IslandSpec(seed, Recipe.PLAIN, biome, radiusM, age);
    }

    public static Grid raisedM(IslandSpec spec) {
        double reachM = 1.25 * spec.radiusM();
        int side = Math.min(ErosionInput.MAX_SIDE, (int) (2 * reachM / 2.3));
        return Grid.sample(
                reachM, side, point -> heightM((int) spec.seed(), spec.radiusM(), point.times(1 / spec.radiusM())));
    }

    private static double heightM(int seed, double radiusM, Vec2 at) {
        double inland = 0.95 - at.length() + 0.25 * Noise.gradient(seed, 1.7 * at.x(), 0.5, 1.7 * at.z());
        double hills = Scalars.smoothstep(0.05, 0.9, inland)
                * (1 + 0.7 * Noise.gradient(seed + 1, 2.5 * at.x(), 0.5, 2.5 * at.z()));
        double plateauM = 30 * Scalars.smoothstep(0.1, 0.5, at.x()) * Scalars.smoothstep(0, 6, inland * radiusM);
        return Math.min(0.08 * inland * radiusM, 4) + 0.27 * radiusM * hills + plateauM;
    }
}
