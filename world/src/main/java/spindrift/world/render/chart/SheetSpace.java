package spindrift.world.render.chart;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.world.chart.Polyline;

/** Finds places on a sheet for its labels and ornaments, so that none overlaps another. */
final class SheetSpace {
    private static final double CELL = 4;

    /** The costs of covering a cell of land, of inshore water and of a ship's line. */
    private static final double LAND = 6;

    private static final double INSHORE = 0.9;
    private static final double LINE = 30;
    private static final double INSHORE_WIDTH = 12;

    /** A course may run thousands of kilometres off the sheet. */
    private static final double MAX_LINE_SAMPLES = 200_000;

    private final Rectangle inside;
    private final int columns;
    private final int rows;

    /** The sum of the costs of the cells north-west of each corner. */
    private final double[] sums;

    private final List<Rectangle> taken = new ArrayList<>();

    /** Creates the space within a sheet's border. {@code lines} are those that should not be covered. */
    SheetSpace(Rectangle inside, CoastField field, List<Polyline> lines) {
        this.inside = inside;
        columns = (int) Math.ceil(2 * inside.half().x() / CELL);
        rows = (int) Math.ceil(2 * inside.half().z() / CELL);
        boolean[] crossed = new boolean[columns * rows];
        lines.stream()
                .flatMap(line -> line.resampled(Math.max(CELL / 2, line.length() / MAX_LINE_SAMPLES)).stream())
                .filter(inside::contains)
                .forEach(point -> crossed[rowOf(point) * columns + columnOf(point)] = true);
        sums = new double[(columns + 1) * (rows + 1)];
        for (int row = 0; row < rows; row++) {
            double inRow = 0;
            for (int column = 0; column < columns; column++) {
                double distance =
                        field.distanceAt(inside.at(-1, -1).plus(new Vec2(column + 0.5, row + 0.5).times(CELL)));
                inRow += crossed[row * columns + column] ? LINE : 0;
                inRow += distance < CELL / 2 ? LAND : INSHORE * Scalars.smoothstep(INSHORE_WIDTH, 0, distance);
                sums[(row + 1) * (columns + 1) + column + 1] = sums[row * (columns + 1) + column + 1] + inRow;
            }
        }
    }

    private int columnOf(Vec2 place) {
        return (int) Scalars.clamp((place.x() - inside.at(-1, -1).x()) / CELL, 0, columns - 1);
    }

    private int rowOf(Vec2 place) {
        return (int) Scalars.clamp((place.z() - inside.at(-1, -1).z()) / CELL, 0, rows - 1);
    }

    /** Returns the cost of what an area would cover, which is 0 in open water. */
    double costOf(Rectangle area) {
        int left = columnOf(area.at(-1, -1));
        int right = columnOf(area.at(1, 1)) + 1;
        int top = rowOf(area.at(-1, -1)) * (columns + 1);
        int bottom = (rowOf(area.at(1, 1)) + 1) * (columns + 1);
        return sums[bottom + right] - sums[bottom + left] - sums[top + right] + sums[top + left];
    }

    boolean isFree(Rectangle area) {
        return inside.contains(area) && taken.stream().noneMatch(area::overlaps);
    }

    /** Returns the distance from a place to the middle of the nearest area that is taken. */
    double distanceToTaken(Vec2 place) {
        return taken.stream()
                .mapToDouble(area -> area.centre().distanceTo(place))
                .min()
                .orElse(0);
    }

    void take(Rectangle area) {
        taken.add(area);
    }

    /** Takes the free candidate with the least sum of its cost and its penalty. */
    Optional<Rectangle> takeBest(Stream<Rectangle> candidates, ToDoubleFunction<Rectangle> penalty) {
        Optional<Rectangle> best = candidates
                .filter(this::isFree)
                .min(Comparator.comparingDouble(area -> costOf(area) + penalty.applyAsDouble(area)));
        best.ifPresent(this::take);
        return best;
    }

    /** Takes the place for a label that is nearest to its subject, by preference below it and within {@code focus}. */
    Optional<Rectangle> takeBeside(Rectangle subject, Vec2 half, Rectangle focus) {
        Rectangle around = new Rectangle(subject.centre(), subject.half().plus(half)).grown(24);
        Vec2 reach = subject.half().plus(half);
        return takeBest(
                gridIn(around, Math.max(3, around.half().length() / 40)).map(centre -> new Rectangle(centre, half)),
                area -> {
                    Vec2 off = area.centre().minus(subject.centre());
                    double apart = Math.hypot(off.x() / reach.x(), off.z() / reach.z());
                    return 40 * apart
                            + 0.06 * Math.abs(off.x())
                            + (off.z() < 0 ? 4 : 0)
                            + (focus.grown(14).contains(area) ? 0 : 120);
                });
    }

    /** Returns a grid of places that spans an area. It has none if the area has a negative side. */
    static Stream<Vec2> gridIn(Rectangle area, double step) {
        if (area.half().x() < 0 || area.half().z() < 0) {
            return Stream.empty();
        }
        int across = (int) Math.ceil(area.half().x() / step + 1e-9);
        int down = (int) Math.ceil(area.half().z() / step + 1e-9);
        return IntStream.rangeClosed(-down, down)
                .boxed()
                .flatMap(row -> IntStream.rangeClosed(-across, across)
                        .mapToObj(column -> area.at((double) column / across, (double) row / down)));
    }
}
