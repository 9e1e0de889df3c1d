package spindrift.world.render.chart;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.DoubleFunction;
import java.util.function.IntToDoubleFunction;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.world.chart.Polyline;

/**
 * Draws the serpent that ornaments a stretch of open sea.
 *
 * @param centre the middle of the area that it takes up
 * @param facing 1 if it swims east, and -1 if it swims west
 */
record SeaSerpent(InkMesh ink, Vec2 centre, double facing) {
    static final Vec2 HALF = new Vec2(72, 31);

    /** How far below the centre its waterline is. Its own coordinates count from there. */
    private static final double WATERLINE = 19;

    private static final Pen SKIN = Pen.GREEN.tint(0.5);
    private static final Pen EDGE = Pen.INK.wide(0.5);

    void draw() {
        ink.segment(at(-45, -12), at(45, -12), Pen.PAPER.wide(36).feathered(16).faded(0.85));
        for (int ray = -2; ray <= 2; ray++) {
            Vec2 root = new Vec2(-55, -17);
            fin(root, root.plus(Vec2.ofBearing(-30 + 22.0 * ray).times(8.5 + 1.4 * ray * ray)), -0.8 * ray, 3.6);
        }
        body(Figures.points(-55, -18, -51, -13, -57, -7, -54, -2, -49, 0), 1.8, 5);
        body(Figures.points(-41, 0, -40, -11, -31, -17, -22, -11, -21, 0), 6, 7.4);
        body(Figures.points(-9, 0, -8, -15, 3.5, -23, 15, -15, 16, 0), 8, 9.2);
        for (int ray = 0; ray < 4; ray++) {
            Vec2 root = new Vec2(43, -36);
            fin(root, root.plus(Vec2.ofBearing(-20 - 22.0 * ray).times(14.5 - ray)), -1.5, 3.4);
        }
        body(Figures.points(33, 0, 42, -8, 41, -17, 32, -25, 34, -35, 45, -35), 10, 6);
        head();
        for (int row = 0; row < 4; row++) {
            waves(row);
        }
    }

    /** Draws a length of the body, whose back is on the left of its spine. */
    private void body(List<Vec2> controls, double firstWidth, double lastWidth) {
        Polyline spine = new Polyline(Figures.smoothed(Figures.smoothed(Figures.smoothed(controls))));
        double length = spine.length();
        BiFunction<Double, Double, Vec2> skin = (along, across) -> {
            Vec2 back = InkMesh.unit(spine.at(along + 0.5).minus(spine.at(along - 0.5)))
                    .turnedLeft();
            return at(
                    spine.at(along).plus(back.times(across * Scalars.mix(firstWidth, lastWidth, along / length) / 2)));
        };
        DoubleFunction<List<Vec2>> side = across -> Figures.curve(48, share -> skin.apply(share * length, across));
        IntToDoubleFunction width = index -> Scalars.mix(firstWidth, lastWidth, index / 48.0);
        for (double along = 1; along < length - 4; along += 3.4) {
            ink.shape(
                    List.of(skin.apply(along, 0.9), skin.apply(along - 0.7, 1.85), skin.apply(along + 3.2, 0.9)),
                    Pen.ROSE,
                    EDGE.wide(0.35));
        }
        ink.line(side.apply(0), SKIN, width);
        ink.line(side.apply(-0.68), Pen.GOLD.tint(0.8).wide(0.32), width);
        for (double along = 0.6; along < length - 1; along += 1.25) {
            ink.segment(skin.apply(along, -0.38), skin.apply(along, -1.0), EDGE.wide(0.28));
        }
        for (int row = 0; row < 4; row++) {
            double across = -0.18 + 0.33 * row;
            for (double along = 1.2 + 0.9 * (row % 2); along < length - 1; along += 1.8) {
                List<Vec2> scale = List.of(
                        skin.apply(along, across - 0.2),
                        skin.apply(along - 1.2, across),
                        skin.apply(along, across + 0.2));
                ink.cut(Figures.smoothed(scale), EDGE.wide(0.42 - 0.06 * row));
            }
        }
        ink.line(side.apply(-0.38), EDGE.wide(0.3));
        ink.line(side.apply(1), EDGE);
        ink.line(side.apply(-1), EDGE.wide(0.8));
    }

    private void fin(Vec2 root, Vec2 tip, double bend, double width) {
        List<Vec2> rib = Figures.arc(root, tip, bend).stream().map(this::at).toList();
        ink.cut(rib, Pen.INK.wide(width + 0.4));
        ink.cut(rib, Pen.ROSE.wide(width - 0.5));
        ink.cut(rib, EDGE.wide(0.35));
    }

    private void head() {
        ink.cut(smooth(49, -33, 57, -32.5, 61, -29, 65, -32, 69, -30), Pen.RED.wide(1.2));
        ink.cut(smooth(64, -31, 66.5, -32, 68.5, -34), Pen.RED.wide(0.7));
        for (int tooth = 0; tooth < 4; tooth++) {
            double x = 51 + 2.3 * tooth;
            ink.shape(List.of(at(x, -35), at(x + 0.6, -32.8), at(x + 1.4, -35.2)), Pen.PAPER, EDGE.wide(0.25));
        }
        List<Vec2> jaw = smooth(42, -34, 48, -33.5, 53, -30, 58, -28.5, 57, -26, 50, -27.5, 42, -30.5, 42, -34);
        List<Vec2> skull = smooth(
                41, -36, 43, -40.5, 49, -41.5, 52, -38.8, 57, -38.8, 60, -41, 62, -37.5, 60, -34.8, 50, -34.8, 46, -32,
                42, -32, 41, -36);
        for (List<Vec2> part : List.of(jaw, skull)) {
            ink.fill(part, SKIN);
            ink.line(part, EDGE.wide(0.6));
        }
        for (int line = 0; line < 5; line++) {
            ink.cut(
                    smooth(
                            42.6 + 0.9 * line,
                            -37.5 + 0.3 * line,
                            42 + 0.9 * line,
                            -35,
                            43 + 0.9 * line,
                            -33 - 0.2 * line),
                    EDGE.wide(0.32));
        }
        ink.dot(at(48.6, -38), Pen.INK.wide(2.9));
        ink.dot(at(48.6, -38), Pen.GOLD.wide(2.2));
        ink.segment(at(48.8, -38.5), at(48.8, -37.5), Pen.INK.wide(0.7));
        ink.cut(smooth(45.5, -40.2, 48.5, -39.8, 51.5, -37.6), EDGE.wide(1));
        ink.cut(smooth(58.4, -37.4, 59.4, -38.8, 60.2, -37.4), EDGE.wide(0.6));
    }

    /** Draws a row of waves. The first hides the ends of the body. */
    private void waves(int row) {
        double half = 56 - 11.0 * row;
        List<Vec2> crests = Figures.curve(240, share -> {
            double x = half * (2 * share - 1) - 4;
            return at(x, -1.4 + 3.1 * row + 2.1 * Math.abs(Math.sin(0.42 * x + 1.6 * row)));
        });
        if (row == 0) {
            ink.line(
                    crests.stream().map(new Vec2(0, 2.4)::plus).toList(),
                    Pen.PAPER.wide(4).feathered(0.5));
        }
        ink.cut(crests, Pen.INK.wide(0.75 - 0.1 * row));
    }

    private List<Vec2> smooth(double... coordinates) {
        return Figures.smoothed(Figures.smoothed(Figures.points(coordinates))).stream()
                .map(this::at)
                .toList();
    }

    private Vec2 at(double x, double z) {
        return centre.plus(new Vec2(facing * x, z + WATERLINE));
    }

    private Vec2 at(Vec2 own) {
        return at(own.x(), own.z());
    }
}
