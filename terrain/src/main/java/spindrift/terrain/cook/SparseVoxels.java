package spindrift.terrain.cook;

import java.util.function.IntConsumer;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;
import spindrift.core.mesh.Grid;
import spindrift.core.task.Cancellation;
import spindrift.terrain.ground.Ground;
import spindrift.terrain.shape.IslandSdf;

/** An island's distance field, sampled only near the surface. A column is solid below its samples and air above. */
final class SparseVoxels {
    /** Columns whose neighbourhood lies wholly below this are left out. */
    private static final double DEEPEST_M = Ground.FLOOR_M + 0.5;

    private static final float FAR_M = 9;

    final int side;
    final double cellM;
    private final Grid places;
    private final int[] firstLevels;
    private final float[][] runs;

    /** The samples lie at multiples of {@code cellM}, so that each cell of twice the size contains eight. */
    SparseVoxels(IslandSdf field, double reachM, double cellM) {
        int half = (int) Math.ceil(reachM / cellM);
        side = 2 * half + 1;
        places = Grid.sample(half * cellM, side, point -> 0);
        this.cellM = cellM;
        firstLevels = new int[side * side];
        runs = new float[side * side][];
        float[] lowest = new float[side * side];
        float[] highest = new float[side * side];
        everyColumn(column -> {
            IslandSdf.GroundColumn here = field.columnAt(places.positionOf(column));
            lowest[column] = (float) here.lowestM();
            highest[column] = (float) here.highestM();
        });
        everyColumn(column -> {
            double low = Double.MAX_VALUE;
            double high = -Double.MAX_VALUE;
            for (int near = 0; near < 9; near++) {
                int other = Math.max(0, Math.min(column + near % 3 - 1 + (near / 3 - 1) * side, runs.length - 1));
                low = Math.min(low, lowest[other]);
                high = Math.max(high, highest[other]);
            }
            if (high > DEEPEST_M) {
                fill(column, field.columnAt(places.positionOf(column)), low, high);
            }
        });
    }

    private void everyColumn(IntConsumer action) {
        Cancellation.check();
        IntStream.range(0, side)
                .parallel()
                .forEach(row -> IntStream.range(row * side, (row + 1) * side).forEach(action));
    }

    private void fill(int column, IslandSdf.GroundColumn field, double lowM, double highM) {
        int first = (int) Math.floor(lowM / cellM) - 1;
        float[] run = new float[(int) Math.ceil(highM / cellM) + 2 - first];
        for (int i = 0; i < run.length; i++) {
            run[i] = (float) field.distanceM((first + i) * cellM);
        }
        firstLevels[column] = first;
        runs[column] = run;
    }

    boolean has(int column) {
        return runs[column] != null;
    }

    int firstLevel(int column) {
        return firstLevels[column];
    }

    /** Returns the level after the column's last sample. */
    int endLevel(int column) {
        return firstLevels[column] + runs[column].length;
    }

    /** Returns the signed distance, which is negative inside. Level 0 is sea level. */
    float at(int column, int level) {
        int index = level - firstLevels[column];
        return index < 0 ? -FAR_M : index >= runs[column].length ? FAR_M : runs[column][index];
    }

    Vec2 positionOf(int column) {
        return places.positionOf(column);
    }

    /** Returns the height of each column's highest surface, or of its lowest. */
    Grid surface(boolean highest) {
        float[] heights = new float[runs.length];
        for (int column = 0; column < runs.length; column++) {
            heights[column] = (float) (has(column) ? crossing(column, highest) : Ground.FLOOR_M);
        }
        return places.withValues(heights);
    }

    private double crossing(int column, boolean highest) {
        int step = highest ? -1 : 1;
        int level = highest ? endLevel(column) - 1 : firstLevel(column) - 1;
        while (at(column, level) >= 0 || at(column, level + 1) < 0) {
            level += step;
        }
        return (level + at(column, level) / (at(column, level) - at(column, level + 1))) * cellM;
    }
}
