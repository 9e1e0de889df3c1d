package spindrift.terrain.cook;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.mesh.TriangleMesh;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.GroundMesh;
import spindrift.terrain.island.IslandSpec;

/** Converts a {@link Ground} to and from integer arrays, for the cache. */
final class GroundCodec {
    static final int ARRAYS = 9;

    private GroundCodec() {}

    static List<int[]> arraysOf(Ground ground) {
        GroundMesh surface = ground.surface();
        return List.of(
                quantise(surface.mesh().positions()),
                surface.mesh().indices(),
                surface.normals(),
                surface.covers(),
                quantise(ground.heightM().values()),
                quantise(ground.bedM().values()),
                quantise(ground.seawardM().values()),
                quantise(ground.cliff().values()),
                quantise(ground.bankM().values()));
    }

    static Ground groundOf(IslandSpec spec, List<int[]> arrays) {
        TriangleMesh mesh = new TriangleMesh(SparseSurfaceNets.dequantise(arrays.get(0)), arrays.get(1));
        List<Grid> grids = arrays.subList(4, ARRAYS).stream()
                .map(steps -> gridOf(spec, steps))
                .toList();
        GroundMesh surface = new GroundMesh(mesh, arrays.get(2), arrays.get(3));
        return new Ground(spec, surface, grids.get(0), grids.get(1), grids.get(2), grids.get(3), grids.get(4));
    }

    private static Grid gridOf(IslandSpec spec, int[] steps) {
        double reachM = spec.halfExtentM();
        return new Grid(
                new Vec2(-reachM, -reachM),
                2 * reachM / (Math.sqrt(steps.length) - 1),
                SparseSurfaceNets.dequantise(steps));
    }

    private static int[] quantise(float[] metres) {
        return IntStream.range(0, metres.length)
                .map(i -> SparseSurfaceNets.quantise(metres[i]))
                .toArray();
    }
}
