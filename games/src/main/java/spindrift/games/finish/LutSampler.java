package spindrift.games.finish;

import java.util.Optional;
import java.util.function.Function;
import spindrift.core.cache.Caches;
import spindrift.core.frame.Frame;
import spindrift.core.grade.ColourGrade;
import spindrift.core.grade.Lut;
import spindrift.core.grade.LutLayer;

/** Applies a LUT to display-encoded colours. This is the CPU version of {@code lut.glsl}. */
final class LutSampler {
    private static final int RGB = Frame.CHANNELS;

    /** Decoding a table costs more than a small frame does. */
    private static final Function<Lut.Table, float[]> ENTRIES =
            Caches.memoize(2 * ColourGrade.MAX_LAYERS, Lut.Table::rgb);

    /** A table's entries, and where its inputs lie. */
    private static final class LutLattice {
        final int side;
        final float[] entries;
        final double[] low;
        final double[] high;

        LutLattice(Lut.Table table) {
            side = table.side();
            entries = ENTRIES.apply(table);
            low = new double[] {table.low().r(), table.low().g(), table.low().b()};
            high = new double[] {
                table.high().r(), table.high().g(), table.high().b()
            };
        }

        /** Returns a value's place along one axis, in steps. */
        float placeOf(float value, int axis) {
            return RowGrader.clamp((float) ((value - low[axis]) / (high[axis] - low[axis]))) * (side - 1);
        }

        int cellOf(float place) {
            return Math.min((int) place, side - 2);
        }
    }

    private final Optional<LutLattice> curves;
    private final Optional<LutLattice> cube;
    private final float strength;

    LutSampler(LutLayer layer) {
        curves = layer.lut().curves().map(LutLattice::new);
        cube = layer.lut().cube().map(LutLattice::new);
        strength = (float) layer.strength();
    }

    /** Adds to a row the change that the LUT makes to the colours in {@code before}. */
    void addChange(float[] before, float[] row) {
        float[] mapped = before.clone();
        curves.ifPresent(table -> applyCurves(table, mapped));
        cube.ifPresent(table -> applyCube(table, mapped));
        for (int i = 0; i < row.length; i++) {
            row[i] += strength * (RowGrader.clamp(mapped[i]) - before[i]);
        }
    }

    private static void applyCurves(LutLattice table, float[] row) {
        for (int i = 0; i < row.length; i++) {
            float place = table.placeOf(row[i], i % RGB);
            int cell = table.cellOf(place);
            float below = table.entries[RGB * cell + i % RGB];
            row[i] = below + (place - (float) cell) * (table.entries[RGB * (cell + 1) + i % RGB] - below);
        }
    }

    /** Interpolates in a tetrahedron: along a cell's edges from its darkest corner, largest fraction first. */
    private static void applyCube(LutLattice table, float[] row) {
        int[] strides = {RGB, RGB * table.side, RGB * table.side * table.side};
        float[] fractions = new float[RGB];
        float[] entries = table.entries;
        for (int at = 0; at < row.length; at += RGB) {
            int darkest = 0;
            int first = 0;
            int last = 0;
            for (int axis = 0; axis < RGB; axis++) {
                float place = table.placeOf(row[at + axis], axis);
                fractions[axis] = place - (float) table.cellOf(place);
                darkest += table.cellOf(place) * strides[axis];
                first = fractions[axis] > fractions[first] ? axis : first;
                last = fractions[axis] <= fractions[last] ? axis : last;
            }
            float middle = fractions[RGB - first - last];
            int brightest = darkest + strides[0] + strides[1] + strides[2];
            for (int channel = 0; channel < RGB; channel++) {
                row[at + channel] = (1 - fractions[first]) * entries[darkest + channel]
                        + (fractions[first] - middle) * entries[darkest + strides[first] + channel]
                        + (middle - fractions[last]) * entries[brightest - strides[last] + channel]
                        + fractions[last] * entries[brightest + channel];
            }
        }
    }
}
