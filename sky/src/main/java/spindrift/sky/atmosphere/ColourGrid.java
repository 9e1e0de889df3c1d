package spindrift.sky.atmosphere;

import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;

/** A colour function over the unit square, tabulated and interpolated bilinearly. */
final class ColourGrid {
    /** A function from a point of the unit square to a colour. */
    interface Field {
        Rgb at(double across, double up);
    }

    private final int columns;
    private final int rows;
    private final double[] channels;

    ColourGrid(int columns, int rows, Field field) {
        this.columns = columns;
        this.rows = rows;
        channels = new double[columns * rows * 3];
        for (int cell = 0; cell < columns * rows; cell++) {
            int row = cell / columns;
            Rgb colour = field.at((cell % columns) / (columns - 1.0), row / (rows - 1.0));
            channels[cell * 3] = colour.r();
            channels[cell * 3 + 1] = colour.g();
            channels[cell * 3 + 2] = colour.b();
        }
    }

    Rgb at(double across, double up) {
        double x = Scalars.clamp(across, 0, 1) * (columns - 1);
        double y = Scalars.clamp(up, 0, 1) * (rows - 1);
        int column = Math.min((int) x, columns - 2);
        int row = Math.min((int) y, rows - 2);
        int first = (row * columns + column) * 3;
        double right = x - column;
        double rise = y - row;
        return new Rgb(blend(first, right, rise), blend(first + 1, right, rise), blend(first + 2, right, rise));
    }

    private double blend(int first, double right, double up) {
        int above = first + columns * 3;
        double below = Scalars.mix(channels[first], channels[first + 3], right);
        return Scalars.mix(below, Scalars.mix(channels[above], channels[above + 3], right), up);
    }
}
