package spindrift.terrain.water;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import spindrift.core.mesh.Grid;

/**
 * The drainage network of a height grid, by priority flood (Barnes, Lehman and Mulla, 2014). The flood rises from the
 * sea, and each cell drains back along it, so every cell has a path to the sea across any hollow.
 */
final class Drainage {
    /** The receiver of sea cells and of the grid's border. */
    static final int SEA = -1;

    private static final int UNSEEN = -2;
    private static final float MIN_SLOPE = 0.01f;
    private static final int[] ACROSS = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DOWN = {0, 1, 0, -1, 1, 1, -1, -1};

    private final Grid heightM;
    private final float[] filledM;
    private final int[] receivers;
    private final float[] areasM2;
    /** The land's cells, each after the one that it drains to. */
    private final int[] upstream;

    Drainage(Grid heightM) {
        this.heightM = heightM;
        filledM = heightM.values().clone();
        receivers = new int[filledM.length];
        upstream = flood();
        areasM2 = new float[filledM.length];
        for (int index = upstream.length - 1; index >= 0; index--) {
            int cell = upstream[index];
            receivers[cell] = steepestFrom(cell);
            areasM2[cell] += (float) (heightM.cellM() * heightM.cellM());
            areasM2[receivers[cell]] += areasM2[cell];
        }
    }

    private int[] flood() {
        int side = heightM.side();
        for (int cell = 0; cell < filledM.length; cell++) {
            boolean border = cell < side || cell >= filledM.length - side || (cell + 1) % side < 2;
            receivers[cell] = border || filledM[cell] <= 0 ? SEA : UNSEEN;
        }
        // A key is a level's float bits, which sort as it does, and then the arrival order, so that flats flood evenly.
        PriorityQueue<Long> frontier = new PriorityQueue<>();
        int[] arrivals = new int[filledM.length];
        int count = 0;
        for (int cell = 0; cell < filledM.length; cell++) {
            if (receivers[cell] == SEA && touchesUnseen(cell)) {
                frontier.add(keyOf(cell, count));
                arrivals[count++] = cell;
            }
        }
        IntStream.Builder order = IntStream.builder();
        while (!frontier.isEmpty()) {
            int cell = arrivals[frontier.remove().intValue()];
            if (receivers[cell] != SEA) {
                order.add(cell);
            }
            for (int way = 0; way < ACROSS.length; way++) {
                int other = neighbour(cell, way);
                if (receivers[other] == UNSEEN) {
                    receivers[other] = cell;
                    filledM[other] = Math.max(filledM[other], filledM[cell]);
                    frontier.add(keyOf(other, count));
                    arrivals[count++] = other;
                }
            }
        }
        return order.build().toArray();
    }

    private long keyOf(int cell, int arrival) {
        return (long) Float.floatToIntBits(Math.max(filledM[cell], 0)) << Integer.SIZE | arrival;
    }

    private boolean touchesUnseen(int cell) {
        for (int way = 0; way < ACROSS.length; way++) {
            if (receivers[neighbour(cell, way)] == UNSEEN) {
                return true;
            }
        }
        return false;
    }

    /** Returns a neighbouring cell. Past the grid's edge it wraps to a border cell, which is always sea. */
    private int neighbour(int cell, int way) {
        return Math.floorMod(cell + ACROSS[way] + DOWN[way] * heightM.side(), filledM.length);
    }

    /** Returns the neighbour with the steepest descent or, on a flat, the one that the flood came from. */
    private int steepestFrom(int cell) {
        int best = receivers[cell];
        double steepest = 0;
        for (int way = 0; way < ACROSS.length; way++) {
            int other = neighbour(cell, way);
            double slope = (filledM[cell] - filledM[other]) * (way < 4 ? Math.sqrt(2) : 1);
            if (slope > steepest) {
                steepest = slope;
                best = other;
            }
        }
        return best;
    }

    Grid heightM() {
        return heightM;
    }

    /** Returns the heights with each hollow filled to its brim. */
    float[] filledM() {
        return filledM;
    }

    /** Returns the filled heights, with flats tilted slightly towards their outlets. */
    float[] slopingM() {
        float[] sloping = filledM.clone();
        for (int cell : upstream) {
            sloping[cell] = Math.max(sloping[cell], sloping[receivers[cell]] + MIN_SLOPE * (float) heightM.cellM());
        }
        return sloping;
    }

    /** Returns the cell that this one drains to, or {@link #SEA} if it is sea itself. */
    int receiver(int cell) {
        return receivers[cell];
    }

    /** Returns the area that drains through a cell. */
    double areaM2(int cell) {
        return areasM2[cell];
    }

    IntStream land() {
        return Arrays.stream(upstream);
    }

    IntStream neighbours(int cell) {
        return IntStream.range(0, ACROSS.length).map(way -> neighbour(cell, way));
    }

    /** Returns the cells that drain directly into one, largest catchment first. */
    List<Integer> donors(int cell) {
        return byArea(neighbours(cell).filter(other -> receivers[other] == cell));
    }

    /** Sorts cells by catchment area, largest first. */
    List<Integer> byArea(IntStream cells) {
        return cells.boxed()
                .sorted(Comparator.comparingDouble(cell -> -areasM2[cell]))
                .toList();
    }
}
