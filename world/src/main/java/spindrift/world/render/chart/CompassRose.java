package spindrift.world.render.chart;

import java.util.List;
import java.util.stream.Stream;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.world.chart.ChartText;

/** Draws a compass rose of 32 points, and the rhumb lines that spread from it. */
final class CompassRose {
    /** The reach of its letters and its north mark, in radii. */
    static final double REACH = 1.3;

    private final InkMesh ink;
    private final Vec2 centre;
    private final double radius;

    CompassRose(InkMesh ink, Vec2 centre, double radius) {
        this.ink = ink;
        this.centre = centre;
        this.radius = radius;
    }

    /** Draws the rhumb lines over the sea: those of the rose, and those of a ring of other centres around it. */
    void drawRhumbLines(Rectangle inside, CoastField field) {
        rhumbLines(centre, 32, 0.8, inside, field);
        for (int point = 0; point < 8; point++) {
            Vec2 node = centre.plus(Vec2.ofBearing(22.5 + 45 * point).times(520));
            if (inside.contains(node)) {
                rhumbLines(node, 16, 0.5, inside, field);
                ink.line(Figures.circle(node, 3), Pen.RED.wide(0.4).faded(0.7));
            }
        }
    }

    /** Draws the eight winds in black, the half winds in green and the quarter winds in red, as on a portolan. */
    private void rhumbLines(Vec2 from, int count, double opacity, Rectangle inside, CoastField field) {
        for (int line = 0; line < count; line++) {
            int point = line * 32 / count;
            Pen pen = point % 4 == 0 ? Pen.INK : (point % 2 == 0 ? Pen.GREEN : Pen.RED);
            Vec2 step = Vec2.ofBearing(point * 11.25).times(3);
            List<Vec2> points =
                    Stream.iterate(from, inside.grown(4)::contains, step::plus).toList();
            ink.line(
                    points,
                    pen.wide(0.4).faded(opacity),
                    index -> Scalars.smoothstep(1, 9, field.distanceAt(points.get(index))));
        }
    }

    void draw(TextAtlas texts) {
        ink.fill(Figures.circle(centre, radius), Pen.PAPER);
        ink.line(Figures.circle(centre, 0.955 * radius), Pen.GOLD.tint(0.8).wide(0.09 * radius));
        ink.line(Figures.circle(centre, 0.55 * radius), Pen.GREEN.tint(0.3).wide(0.1 * radius));
        for (int tick = 0; tick < 128; tick++) {
            ink.segment(
                    at(tick * 360.0 / 128, tick % 4 == 0 ? 0.86 : 0.91),
                    at(tick * 360.0 / 128, 0.955),
                    Pen.INK.wide(0.32));
        }
        for (int point = 0; point < 32; point += 2) {
            double fromDeg = point * 11.25;
            ink.line(
                    Figures.curve(6, share -> at(fromDeg + 11.25 * share, 0.9775)),
                    Pen.INK.wide(0.045 * radius).faded(0.85));
        }
        for (Vec2 ring : Figures.points(1.035, 0.3, 1, 0.7, 0.955, 0.3, 0.91, 0.35, 0.6, 0.3, 0.5, 0.3)) {
            ink.line(Figures.circle(centre, ring.x() * radius), Pen.INK.wide(ring.z()));
        }
        points(11.25, 16, 0.72, 0.034, Pen.RED.tint(0.8));
        points(22.5, 8, 0.8, 0.062, Pen.GREEN.tint(0.9));
        points(45, 4, 0.88, 0.1, Pen.RED.tint(0.92));
        points(0, 4, 1.04, 0.125, Pen.INK.tint(0.94));
        ink.dot(centre, Pen.INK.wide(0.19 * radius));
        ink.dot(centre, Pen.GOLD.wide(0.165 * radius));
        ink.line(Figures.circle(centre, 0.05 * radius), Pen.INK.wide(0.3));
        ink.dot(centre, Pen.RED.wide(0.05 * radius));
        List<String> letters = List.of("E", "S", "W");
        for (int index = 0; index < letters.size(); index++) {
            texts.drawClear(
                    ink,
                    texts.roman(new ChartText(letters.get(index)), 0.22 * radius, 0),
                    at(90 + 90 * index, 1.18),
                    Pen.INK);
        }
        northMark();
    }

    /** Draws a set of points, each with one dark side and one light, hatched side. */
    private void points(double firstDeg, int count, double length, double halfWidth, Pen dark) {
        for (int index = 0; index < count; index++) {
            double bearingDeg = firstDeg + 360.0 * index / count;
            Vec2 tip = at(bearingDeg, length);
            double shoulder = halfWidth / Math.sin(Math.PI / count);
            Vec2 left = at(bearingDeg - 180.0 / count, shoulder);
            Vec2 right = at(bearingDeg + 180.0 / count, shoulder);
            ink.fill(List.of(centre, left, tip), Pen.GOLD.tint(count == 4 ? 0.55 : 0.2));
            ink.fill(List.of(centre, tip, right), dark);
            for (int hatch = 1; hatch < 14 && count == 4; hatch++) {
                Vec2 edge = Figures.mix(left, tip, hatch / 14.0);
                ink.segment(
                        edge, Figures.mix(edge, Figures.mix(centre, tip, hatch / 14.0), 0.45), Pen.SEPIA.wide(0.22));
            }
            ink.outline(List.of(centre, left, tip, right), Pen.INK.wide(0.38));
        }
    }

    /** Draws a fleur-de-lis. */
    private void northMark() {
        Vec2 foot = at(0, 1.09);
        double size = 0.3 * radius;
        for (int side = -1; side <= 1; side += 2) {
            double x = side * size;
            List<Vec2> petal = Figures.smoothed(Figures.smoothed(Figures.points(
                            0.08 * x,
                            0.22 * size,
                            0.06 * x,
                            -0.1 * size,
                            0.25 * x,
                            -0.55 * size,
                            0.58 * x,
                            -0.5 * size,
                            0.6 * x,
                            -0.15 * size,
                            0.36 * x,
                            -0.14 * size)))
                    .stream()
                    .map(foot::plus)
                    .toList();
            ink.cut(petal, Pen.INK.wide(0.19 * size));
            ink.cut(petal, Pen.RED.wide(0.12 * size));
            ink.cut(Figures.arc(foot, foot.plus(new Vec2(0.3 * x, 0.16 * size)), -0.1 * x), Pen.INK.wide(0.1 * size));
            List<Vec2> blade = Figures.curve(
                    12,
                    share -> foot.plus(new Vec2(
                            0.17 * x * Math.sin(Math.PI * Math.pow(share, 1.5)) * (1.3 - 0.6 * share), -size * share)));
            ink.shape(blade, side < 0 ? Pen.GOLD : Pen.RED, Pen.INK.wide(0.4));
        }
        ink.segment(foot.minus(new Vec2(0.2 * size, 0)), foot.plus(new Vec2(0.2 * size, 0)), Pen.INK.wide(0.13 * size));
        ink.segment(
                foot.minus(new Vec2(0.2 * size, 0)), foot.plus(new Vec2(0.2 * size, 0)), Pen.GOLD.wide(0.07 * size));
    }

    private Vec2 at(double bearingDeg, double radii) {
        return centre.plus(Vec2.ofBearing(bearingDeg).times(radii * radius));
    }
}
