package spindrift.terrain.scatter;

import com.google.common.base.Suppliers;
import java.util.Arrays;
import java.util.List;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import spindrift.core.cache.IntArrayCodec;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundCover;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;

/** A conical island with a beach to the west, cliffs to the east and a stream along its z axis, all known in closed form. */
public final class TestIsland {
    static final double RADIUS_M = 90;
    static final double SLOPE = 0.2;
    static final double STREAM_HALF_WIDTH_M = 4;

    private static final double REACH_M = 120;
    private static final int SIDE = 121;

    private static final Supplier<Ground> SHAPE = Suppliers.memoize(TestIsland::shape)::get;

    private TestIsland() {}

    static double heightM(Vec2 pointM) {
        return SLOPE * (RADIUS_M - pointM.length());
    }

    /** Returns ground that is fertile even under water, so that only the scatter's rules keep plants out. */
    public static Ground of(Biome biome, long seed) {
        Ground shape = SHAPE.get();
        IslandSpec spec = new IslandSpec(seed, Recipe.PLAIN, biome, RADIUS_M, 0);
        return new Ground(
                spec, shape.surface(), shape.heightM(), shape.bedM(), shape.seawardM(), shape.cliff(), shape.bankM());
    }

    private static Ground shape() {
        Grid heightM = Grid.sample(REACH_M, SIDE, TestIsland::heightM);
        List<Vec3> points = IntStream.range(0, SIDE * SIDE)
                .mapToObj(index -> heightM.positionOf(index).atHeight(heightM.values()[index]))
                .toList();
        int[] indices = IntStream.range(0, SIDE * (SIDE - 1))
                .filter(corner -> corner % SIDE < SIDE - 1)
                .flatMap(corner ->
                        IntStream.of(corner, corner + SIDE, corner + 1, corner + 1, corner + SIDE, corner + SIDE + 1))
                .toArray();
        TriangleMesh mesh = TriangleMesh.of(points, indices);
        int[] normals = mesh.normals().stream()
                .map(normal -> normal.normalized().times(0.5))
                .mapToInt(normal -> IntArrayCodec.packUnorm4x8(0.5 + normal.x(), 0.5 + normal.y(), 0.5 + normal.z(), 0))
                .toArray();
        int[] covers = new int[points.size()];
        Arrays.fill(covers, new GroundCover(0, 1, 0.5, 1).packed());
        return new Ground(
                new IslandSpec(0, Recipe.PLAIN, Biome.TROPICAL, RADIUS_M, 0),
                new GroundMesh(mesh, normals, covers),
                heightM,
                heightM,
                heightM.resampled(point -> point.length() - RADIUS_M),
                heightM.resampled(point -> point.x() > 0 ? 1 : 0),
                heightM.resampled(point -> Math.abs(point.x()) - STREAM_HALF_WIDTH_M));
    }
}
