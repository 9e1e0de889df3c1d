package spindrift.terrain.water;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.PriorityQueue;
import java.util.stream.IntStream;
import spindrift.engine.mesh.Grid;

/**
 * Where rain goes, by priority flood (Barnes, Lehman and Mulla, 2014): the sea rises over the land, and each cell drains
 * the way that it came. So every cell has a way to the sea, across any hollow.
 */
final class Drainage {
    /** Where the sea and the grid's border drain to. */
    static final int SEA = -1;

    private static final int UNSEEN = -2;
    private static final float LEAST_SLOPE = 0.01f;
    private static final int[] ACROSS = {1, 0, -1, 0, 1, -1, -1, 1};
    private static final int[] DOWN = {0, 1, 0, -1, 1, 1, -1, -1};

    private final Grid heightM;
    private final float[] filledM;
    private final int[] receivers;
    private final float[] areasM2;
    /** The land's cells, each after the one that it drains to. */
    private final int[] upstream;

    private Drainage(Grid heightM) {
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

    static Drainage of(Grid heightM) {
        return new Drainage(heightM);
    }

    private int[] flood() {
        int side = heightM.side();
        for (int cell = 0; cell < filledM.length; cell++) {
            boolean border = cell < side || cell >= filledM.length - side || (cell + 1) % side < 2;
            receivers[cell] = border || filledM[cell] <= 0 ? SEA : UNSEEN;
        }
        // A key is a level, whose bits sort as it does, and then the order of arrival, so that flats flood evenly.
        PriorityQueue<Long> shore = new PriorityQueue<>();
        int[] arrivals = new int[filledM.length];
        int count = 0;
        for (int cell = 0; cell < filledM.length; cell++) {
            if (receivers[cell] == SEA && touchesUnseen(cell)) {
                shore.add(keyOf(cell, count));
                arrivals[count++] = cell;
            }
        }
        IntStream.Builder order = IntStream.builder();
        while (!shore.isEmpty()) {
            int cell = arrivals[shore.remove().intValue()];
            if (receivers[cell] != SEA) {
                order.add(cell);
            }
            for (int way = 0; way < ACROSS.length; way++) {
                int other = neighbour(cell, way);
                if (receivers[other] == UNSEEN) {
                    receivers[other] = cell;
                    filledM[other] = Math.max(filledM[other], filledM[cell]);
                    shore.add(keyOf(other, count));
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

    /** Past the grid's edge it is some cell of the border, which is always sea. */
    private int neighbour(int cell, int way) {
        return Math.floorMod(cell + ACROSS[way] + DOWN[way] * heightM.side(), filledM.length);
    }

    /** On a flat, the way that the flood came. */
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

    /** The land with each hollow filled to its brim. */
    float[] filledM() {
        return filledM;
    }

    /** The same, with its flats tilted a little towards their outlets. */
    float[] slopingM() {
        float[] sloping = filledM.clone();
        for (int cell : upstream) {
            sloping[cell] = Math.max(sloping[cell], sloping[receivers[cell]] + LEAST_SLOPE * (float) heightM.cellM());
        }
        return sloping;
    }

    /** The cell that this one drains to, or {@link #SEA} if it is sea itself. */
    int receiver(int cell) {
        return receivers[cell];
    }

    /** The land that drains through a cell. */
    double areaM2(int cell) {
        return areasM2[cell];
    }

    IntStream land() {
        return Arrays.stream(upstream);
    }

    IntStream neighbours(int cell) {
        return IntStream.range(0, ACROSS.length).map(way -> neighbour(cell, way));
    }

    /** The cells that drain straight into one, those that bring most first. */
    List<Integer> donors(int cell) {
        return byArea(neighbours(cell).filter(other -> receivers[other] == cell));
    }

    /** Cells by the land that they drain, most first. */
    List<Integer> byArea(IntStream cells) {
        return cells.boxed()
                .sorted(Comparator.comparingDouble(cell -> -areasM2[cell]))
                .toList();
    }
}
