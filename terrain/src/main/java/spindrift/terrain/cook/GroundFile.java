package spindrift.terrain.cook;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.engine.math.Vec2;
import spindrift.engine.mesh.Grid;
import spindrift.engine.mesh.Triangles;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.ground.Skin;
import spindrift.terrain.island.IslandSpec;

/** Converts a {@link Ground} to and from integer arrays, for the cache. */
final class GroundFile {
    static final int ARRAYS = 9;

    private GroundFile() {}

    static List<int[]> arraysOf(Ground ground) {
        Skin skin = ground.skin();
        return List.of(
                stepsOf(skin.mesh().positions()),
                skin.mesh().indices(),
                skin.normals(),
                skin.covers(),
                stepsOf(ground.heightM().values()),
                stepsOf(ground.bedM().values()),
                stepsOf(ground.seawardM().values()),
                stepsOf(ground.cliff().values()),
                stepsOf(ground.bankM().values()));
    }

    static Ground groundOf(IslandSpec spec, List<int[]> arrays) {
        Triangles mesh = new Triangles(ColumnNets.metresOf(arrays.get(0)), arrays.get(1));
        List<Grid> grids = arrays.subList(4, ARRAYS).stream()
                .map(steps -> gridOf(spec, steps))
                .toList();
        return new Ground(
                spec,
                new Skin(mesh, arrays.get(2), arrays.get(3)),
                grids.get(0),
                grids.get(1),
                grids.get(2),
                grids.get(3),
                grids.get(4));
    }

    private static Grid gridOf(IslandSpec spec, int[] steps) {
        double reachM = spec.reachM();
        return new Grid(
                new Vec2(-reachM, -reachM), 2 * reachM / (Math.sqrt(steps.length) - 1), ColumnNets.metresOf(steps));
    }

    private static int[] stepsOf(float[] metres) {
        return IntStream.range(0, metres.length)
                .map(i -> ColumnNets.stepOf(metres[i]))
                .toArray();
    }
}
