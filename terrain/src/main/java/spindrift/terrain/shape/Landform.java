package spindrift.terrain.shape;

import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.noise.Hash;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.island.IslandSpec;

/**
 * An island's layout sampled on one grid, from which its distance field is built.
 *
 * @param raisedM the land's height before erosion
 * @param shelfM the seabed's height, which continues gently under the land
 */
public record Landform(IslandSpec spec, IslandLayout layout, Grid seawardM, Grid cliff, Grid raisedM, Grid shelfM) {
    /** Samples an island's layout on a grid of at most this many samples a side. */
    public static Landform of(IslandSpec spec, int maxSamples) {
        IslandLayout layout = IslandLayout.of(spec);
        int side = Math.min(maxSamples, (int) Math.ceil(2 * spec.halfExtentM() / Ground.CELL_M) + 1);
        Grid seaward = Grid.sample(spec.halfExtentM(), side, layout::seawardM);
        Grid cliff = seaward.resampled(layout::cliff);
        int noiseSeed = (int) Hash.of(spec.seed(), "shelf");
        Grid raised = seaward.resampled(point -> layout.raisedM(point, seaward.at(point), cliff.at(point)));
        Grid shelf =
                seaward.resampled(point -> shelfM(spec, layout, noiseSeed, point, seaward.at(point), cliff.at(point)));
        return new Landform(spec, layout, seaward, cliff, raised, shelf);
    }

    public Landform withShelf(Grid otherM) {
        return new Landform(spec, layout, seawardM, cliff, raisedM, otherM);
    }

    /** Returns the seabed's height: a shelf a few metres down, with shoals around stacks, and then a drop to the floor.
     */
    private static double shelfM(
            IslandSpec spec, IslandLayout layout, int seed, Vec2 pointM, double seawardM, double cliff) {
        if (seawardM < 0) {
            return Math.min(-0.07 * seawardM, 0.3) - 2.4 * cliff;
        }
        double offM = seawardM;
        for (RockTower tower : layout.towers()) {
            offM = Math.min(offM, pointM.distanceTo(tower.centreM()) + 8);
        }
        double width = StrictMath.pow(Math.min(spec.radiusM() / 350, 1.4), 0.4);
        double shelfM = 5.2
                * (1 - StrictMath.exp(-Math.max(offM, 0.3 * seawardM) / 70))
                * (1 + 0.35 * ShapeMath.fractal(seed, pointM, 48, 3));
        double outM = (offM + 26 * ShapeMath.fractal(seed + 4, pointM, 120, 4) + 25 * cliff) / width;
        double dropM = 28 * StrictMath.pow(Scalars.smoothstep(40, 185, outM), 1.3) * (1 - 0.88 * layout.lagoon(pointM));
        double edge = Scalars.smoothstep(spec.halfExtentM() - 90, spec.halfExtentM() - 12, pointM.length());
        return Math.max(Scalars.mix(-shelfM - dropM - 2.4 * cliff, Ground.FLOOR_M, edge), Ground.FLOOR_M);
    }
}
