package spindrift.terrain.cook;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.ground.Clearing;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundCover;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.scatter.ScatterKind;
import spindrift.terrain.water.FreshWaterMesh;

/**
 * Applies clearings to an island after it is cooked. So a clearing needs no cook of its own, and moves no plant or rock
 * elsewhere on the island.
 */
final class IslandClearer {
    /** The distance beyond a clearing over which distant, painted forest returns. */
    private static final double FOREST_EDGE_M = 6;

    /** The fraction of a crown's radius that may not reach into a clearing. */
    private static final double CROWN_KEPT_OUT = 0.8;

    /** How far under level ground a stream that crossed it runs. */
    private static final double CULVERT_M = 1.5;

    private static final double FLAT_CONVEXITY = 0.5;

    /** The heights between which made ground turns from a beach's sand to soil. */
    private static final double SAND_TOP_M = 2.5;

    private static final double SOIL_FOOT_M = 4.5;

    private final List<Clearing> clearings;
    private final Levelling levelling;

    private IslandClearer(List<Clearing> clearings, Levelling levelling) {
        this.clearings = clearings;
        this.levelling = levelling;
    }

    /** Returns an island that was cooked without clearings, with those of {@code spec}. */
    static CookedIsland cleared(CookedIsland island, IslandSpec spec) {
        if (spec.clearings().isEmpty()) {
            return island;
        }
        Ground ground = island.ground();
        Levelling levelling = new Levelling(spec.clearings(), ground.heightM());
        IslandClearer clearer = new IslandClearer(spec.clearings(), levelling);
        return new CookedIsland(
                new Ground(
                        spec,
                        clearer.surface(ground.surface()),
                        levelling.applyTo(ground.heightM()),
                        levelling.applyTo(ground.bedM()),
                        ground.seawardM(),
                        ground.cliff(),
                        ground.bankM()),
                island.levels(),
                island.coastline(),
                clearer.waters(island.waters()),
                clearer.props(island.props()));
    }

    /** Returns a far LOD with no painted forest in its clearings. Its cells are too large to show level ground. */
    static GroundMesh clearedFarLod(GroundMesh farLod, IslandSpec spec) {
        return spec.clearings().isEmpty()
                ? farLod
                : new IslandClearer(spec.clearings(), Levelling.NONE).surface(farLod);
    }

    private GroundMesh surface(GroundMesh ground) {
        float[] positions = ground.mesh().positions().clone();
        int[] normals = ground.normals().clone();
        int[] covers = ground.covers().clone();
        for (int vertex = 0; vertex < normals.length; vertex++) {
            Vec3 pointM = ground.mesh().position(vertex);
            double open = Scalars.smoothstep(FOREST_EDGE_M, 0, outsideM(pointM.flat()));
            double levelled = levelling.weightAt(pointM);
            double heightM = levelling.heightOf(pointM);
            if (open == 0 && heightM == pointM.y()) {
                continue;
            }
            Vec3 normal = levelling.normalOf(pointM, ground.normal(vertex));
            positions[3 * vertex + 1] = (float) heightM;
            normals[vertex] = GroundMesh.packNormal(normal, Math.max(ground.meadow(vertex), open));
            covers[vertex] =
                    madeGround(ground.cover(vertex), heightM, normal, levelled).packed();
        }
        return new GroundMesh(new TriangleMesh(positions, ground.mesh().indices()), normals, covers);
    }

    /** Returns the cover of ground that has been moved. It is soil or sand, unless it is too steep to hold them. */
    private static GroundCover madeGround(GroundCover before, double heightM, Vec3 normal, double levelled) {
        double flat = Scalars.smoothstep(0.55, 0.8, normal.y());
        double soil = Scalars.smoothstep(SAND_TOP_M, SOIL_FOOT_M, heightM);
        return new GroundCover(
                Scalars.mix(before.sand(), flat * (1 - soil), levelled),
                Scalars.mix(before.green(), flat * soil, levelled),
                Scalars.mix(before.convexity(), FLAT_CONVEXITY, levelled),
                Scalars.mix(before.skyVisibility(), 1, levelled));
    }

    private FreshWaterMesh waters(FreshWaterMesh waters) {
        float[] positions = waters.mesh().positions().clone();
        for (int vertex = 0; vertex < waters.mesh().vertexCount(); vertex++) {
            Vec3 pointM = waters.mesh().position(vertex);
            positions[3 * vertex + 1] = (float) (levelling.heightOf(pointM) - CULVERT_M * levelling.weightAt(pointM));
        }
        return new FreshWaterMesh(new TriangleMesh(positions, waters.mesh().indices()), waters.flows());
    }

    private ScatterInstances props(ScatterInstances all) {
        IntStream kept = IntStream.range(0, all.count()).filter(index -> {
            ScatterKind kind = all.kind(index);
            double reachM = all.scale(index) * Math.max(CROWN_KEPT_OUT * kind.crownM(), kind.trunkM());
            return outsideM(all.rootM(index).flat()) > reachM;
        });
        return all.select(kept.toArray()).withRootHeights(levelling::heightOf);
    }

    private double outsideM(Vec2 pointM) {
        double nearestM = Double.POSITIVE_INFINITY;
        for (Clearing clearing : clearings) {
            nearestM = Math.min(nearestM, clearing.outsideM(pointM));
        }
        return nearestM;
    }
}
