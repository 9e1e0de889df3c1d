package spindrift.core.curve;

import java.util.Arrays;
import java.util.function.DoubleUnaryOperator;
import spindrift.core.math.Scalars;

/** The tabulated integral of a function from its first knot. A late value costs no more than an early one. */
public final class RunningIntegral {
    // Five-point Gauss-Legendre quadrature, exact up to degree 9.
    private static final double[] NODES = {
        -0.906179845938664, -0.5384693101056831, 0, 0.5384693101056831, 0.906179845938664
    };
    private static final double[] WEIGHTS = {
        0.23692688505618908, 0.47862867049936647, 0.5688888888888889, 0.47862867049936647, 0.23692688505618908
    };
    private static final int CELLS_PER_PIECE = 16;
    private static final int BISECTIONS = 40;

    private final DoubleUnaryOperator function;
    private final double[] edges;
    private final double[] sums;

    /** The knots must be ascending. The function must be smooth between them, and constant outside them. */
    public RunningIntegral(double[] knots, DoubleUnaryOperator function) {
        this.function = function;
        edges = new double[(knots.length - 1) * CELLS_PER_PIECE + 1];
        sums = new double[edges.length];
        edges[0] = knots[0];
        for (int edge = 1; edge < edges.length; edge++) {
            int piece = (edge - 1) / CELLS_PER_PIECE;
            double fraction = (double) (edge - piece * CELLS_PER_PIECE) / CELLS_PER_PIECE;
            edges[edge] = Scalars.mix(knots[piece], knots[piece + 1], fraction);
            sums[edge] = sums[edge - 1] + area(edges[edge - 1], edges[edge]);
        }
    }

    public double at(double place) {
        int cell = lastUpTo(edges, place);
        return sums[cell] + area(edges[cell], place);
    }

    /** Returns the integral up to the last knot. */
    public double total() {
        return sums[sums.length - 1];
    }

    /** Returns the argument at which the integral reaches {@code sum}. The function must not be negative. */
    public double inverseAt(double sum) {
        int cell = lastUpTo(sums, sum);
        if (sum <= sums[cell] || cell == edges.length - 1) {
            return edges[cell];
        }
        double low = edges[cell];
        double high = edges[cell + 1];
        for (int i = 0; i < BISECTIONS; i++) {
            double middle = (low + high) / 2;
            if (sums[cell] + area(edges[cell], middle) < sum) {
                low = middle;
            } else {
                high = middle;
            }
        }
        return low;
    }

    private double area(double from, double to) {
        double half = (to - from) / 2;
        double sum = 0;
        for (int i = 0; i < NODES.length; i++) {
            sum += WEIGHTS[i] * function.applyAsDouble(from + half * (1 + NODES[i]));
        }
        return sum * half;
    }

    private static int lastUpTo(double[] rising, double value) {
        int found = Arrays.binarySearch(rising, value);
        return found >= 0 ? found : Math.max(-found - 2, 0);
    }
}
