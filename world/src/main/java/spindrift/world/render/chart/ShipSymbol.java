package spindrift.world.render.chart;

import com.google.common.collect.Lists;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.Stream;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec2;
import spindrift.world.chart.ChartVoyage;
import spindrift.world.chart.Polyline;

/**
 * Draws a ship in profile, or a flag.
 *
 * @param foot where her waterline's middle is
 * @param scale the points in a unit across and down. She heads east, or west if the first is negative
 * @param pitchDeg how far her bow is raised
 */
record ShipSymbol(InkMesh ink, Vec2 foot, Vec2 scale, double pitchDeg, double opacity) {
    /** Returns the area that a ship takes up. */
    static Rectangle areaOf(Vec2 foot, double size) {
        return new Rectangle(foot.minus(new Vec2(0, 13 * size)), new Vec2(20, 17).times(size));
    }

    void draw(ChartVoyage.ChartedShip ship) {
        Pen colour = Pen.ofLinear(ship.colour());
        ink.dot(
                at(new Vec2(0, -11)),
                Pen.PAPER.faded(0.8 * opacity).wide(26 * scale.z()).feathered(14 * scale.z()));
        switch (ship.rig()) {
            case SAIL -> sails(colour);
            case STEAM -> funnel(colour);
            case OARS -> oars();
        }
        if (ship.rig() != ChartVoyage.Rig.OARS) {
            hull();
        }
        waves();
    }

    /** Draws the bow and the masts of a sunken ship. */
    void drawWreck() {
        ink.dot(
                at(new Vec2(0, -5)),
                Pen.PAPER.faded(0.8 * opacity).wide(22 * scale.z()).feathered(12 * scale.z()));
        line(0.9, 0, -3, -9, -20);
        line(0.6, -11.5, -12.5, -2, -17.5);
        line(0.3, -8.5, -19, -3, -11, 4, -9, 11, -11);
        line(0.3, -8.5, -19, -11, -8, -14, 0);
        line(0.7, 9, -10, 15, -16.5);
        shape(Pen.SEPIA.tint(0.85), -11, 0, 0, -4.5, 10, -11.5, 10.5, -5, 7, 0);
        line(0.3, -4, 0, 3, -3.4, 10.2, -8.5);
        line(0.3, 2, 0, 10.3, -5.5);
        waves();
    }

    /** Draws a flag on a staff, hoisted by a fraction. */
    void drawFlag(Pen colour, double hoisted) {
        double top = -9 - 12 * hoisted;
        ink.dot(foot, Pen.PAPER.faded(opacity).wide(6 * scale.z()).feathered(3));
        ink.segment(
                foot,
                at(new Vec2(0, -22)),
                Pen.PAPER.faded(opacity).wide(2.4 * scale.z()).feathered(1));
        DoubleFunction<List<Vec2>> row = down -> Figures.curve(
                14, along -> new Vec2(15 * along * hoisted, top + 9 * down + 1.3 * Math.sin(6.5 * along) + along));
        List<Vec2> cloth = Stream.concat(row.apply(0).stream(), Lists.reverse(row.apply(1)).stream())
                .map(this::at)
                .toList();
        ink.line(
                Polyline.closed(cloth).points(),
                Pen.PAPER.faded(opacity).wide(2 * scale.z()).feathered(1));
        ink.shape(cloth, colour.faded(opacity), pen(0.5));
        Pen device = Pen.PAPER.faded(opacity).wide(0.75 * scale.z());
        for (double down : new double[] {0.14, 0.86}) {
            ink.line(row.apply(down).stream().map(this::at).toList(), device.wide(0.5 * scale.z()));
        }
        Stream<Vec2> lozenge = Figures.points(0.5, 4, 0.28, 7, 0.5, 10, 0.72, 7).stream()
                .map(node -> row.apply(node.x()).get((int) node.z()));
        ink.outline(lozenge.map(this::at).toList(), device);
        line(0.9, 0, 0, 0, -22);
        ink.dot(at(new Vec2(0, -22.6)), pen(2));
        ink.dot(foot, pen(2.8));
    }

    private void hull() {
        shape(
                Pen.SEPIA.tint(0.9),
                -13.6,
                -7,
                -9,
                -6.4,
                -8.6,
                -5,
                -2,
                -4.3,
                6,
                -4.6,
                13.5,
                -6.4,
                12.2,
                -2.6,
                10,
                0,
                -11.2,
                0,
                -12.4,
                -3);
        ink.line(
                points(-12.4, -3.9, -2, -2.7, 6, -2.9, 12.4, -4.3),
                Pen.GOLD.faded(opacity).wide(1.35 * scale.z()));
        for (int port = -3; port <= 3; port++) {
            ink.dot(at(new Vec2(3 * port, -2.75 - 0.085 * port * port)), pen(0.95));
        }
    }

    private void sails(Pen colour) {
        line(0.7, 12, -5.8, 20, -9.5);
        line(0.25, 19.5, -9.3, 5, -25.5, -4, -28, -13, -7);
        shape(Pen.PAPER, 18.5, -9.6, 8, -21.5, 10.5, -14, 10.8, -8.6);
        shape(Pen.PAPER, -5, -8, -5, -16, -12, -20, -15.5, -9);
        for (Vec2 mast : Figures.points(-4, 29, 5, 26.5)) {
            double x = mast.x();
            double height = mast.z();
            line(0.65, x, -4, x, -height - 1.5);
            line(0.25, x - 3.5, -4.5, x, -0.5 * height, x - 2, -4.5);
            squareSail(x, 0.24 * height, 0.5 * height, 4.9);
            squareSail(x, 0.53 * height, 0.75 * height, 3.9);
            squareSail(x, 0.78 * height, 0.93 * height, 2.7);
            shape(
                    colour,
                    x,
                    -height - 1.6,
                    x + 3.5,
                    -height - 1.7,
                    x + 7.5,
                    -height - 0.4,
                    x + 3.5,
                    -height + 0.2,
                    x,
                    -height + 0.4);
        }
    }

    private void squareSail(double x, double low, double high, double half) {
        Vec2 headAft = new Vec2(x - 0.8 * half, -high + 0.3);
        Vec2 headFore = new Vec2(x + 0.8 * half, -high - 0.3);
        Vec2 footFore = new Vec2(x + half + 0.6, -low - 0.3);
        Vec2 footAft = new Vec2(x - half + 0.6, -low + 0.3);
        List<Vec2> cloth = Stream.of(
                        Figures.arc(headFore, footFore, 1.1),
                        Figures.arc(footFore, footAft, -0.9),
                        Figures.arc(footAft, headAft, -0.9))
                .flatMap(List::stream)
                .map(this::at)
                .toList();
        ink.shape(cloth, Pen.PAPER.faded(opacity), pen(0.42));
        for (double share : new double[] {0.12, 0.24, 0.4}) {
            List<Vec2> seam = Figures.arc(
                    Figures.mix(headAft, headFore, share),
                    Figures.mix(footAft, footFore, share).minus(new Vec2(0, 0.7)),
                    0.9);
            ink.cut(seam.stream().map(this::at).toList(), pen(0.28));
        }
        line(0.6, headAft.x() - 0.6, headAft.z(), headFore.x() + 0.6, headFore.z());
    }

    private void funnel(Pen colour) {
        for (int puff = 5; puff >= 0; puff--) {
            Vec2 middle =
                    new Vec2(-2.4 - 0.45 * puff * puff - 0.8 * puff, -19.5 - 3.2 * Math.sqrt(puff) + 0.6 * (puff % 2));
            List<Vec2> ring = Figures.circle(middle, 1.3 + 0.36 * puff).stream()
                    .map(this::at)
                    .toList();
            ink.fill(ring, Pen.INK.tint(0.34 - 0.045 * puff).faded(opacity));
            ink.line(ring, pen(0.3));
        }
        line(0.65, 7.5, -4, 6.8, -24);
        line(0.25, 13.3, -6.4, 6.9, -22, 4.8, -4.6);
        line(0.25, 6.9, -22, 9.5, -5.2);
        line(0.5, -12.8, -7, -14.3, -14);
        shape(colour, -14.2, -13.8, -19.5, -13, -19, -9.8, -13.5, -10.4);
        shape(colour, 6.8, -24, 1, -23.2, 6.9, -22.2);
        shape(Pen.GOLD, -3, -8, -3.8, -17.5, -0.6, -17.5, 0.2, -8);
        shape(Pen.INK, -3.65, -15.7, -3.8, -17.5, -0.6, -17.5, -0.45, -15.7);
        shape(Pen.PAPER, -7, -4, -7, -8.2, 4.5, -8.2, 4.5, -4);
        shape(Pen.PAPER, 1, -8.2, 1, -11.4, 4.8, -11.4, 4.5, -8.2);
        line(1, 2.4, -10, 3.6, -10);
        for (int port = -2; port <= 1; port++) {
            ink.dot(at(new Vec2(2.5 * port, -6.4)), pen(0.9));
        }
    }

    private void oars() {
        line(2.2, -0.5, -4, -1.5, -8);
        ink.dot(at(new Vec2(-1.7, -10.4)), pen(2.4));
        shape(Pen.SEPIA.tint(0.75), -9, -4.4, 0, -3.6, 10, -5.2, 7.5, 0, -7.5, 0);
        line(0.3, -8.2, -2.4, 0, -1.9, 8.6, -2.8);
        line(0.6, -3.5, -6.5, 4, 2);
    }

    private void waves() {
        for (Vec2 row : Figures.points(0.3, 15, 2.4, 11, 4.3, 6)) {
            ink.cut(
                    Figures.curve(
                            40,
                            share -> at(new Vec2(
                                    row.z() * (2 * share - 1),
                                    row.x() + 0.9 - 1.1 * Math.abs(Math.sin(share * row.z() * 1.3))))),
                    pen(0.6));
        }
    }

    private void shape(Pen inside, double... coordinates) {
        ink.shape(points(coordinates), inside.faded(opacity), pen(0.45));
    }

    private void line(double width, double... coordinates) {
        List<Vec2> points = points(coordinates);
        for (int index = 1; index < points.size(); index++) {
            ink.segment(points.get(index - 1), points.get(index), pen(width));
        }
    }

    private Pen pen(double width) {
        return Pen.INK.faded(opacity).wide(width * scale.z());
    }

    private List<Vec2> points(double... coordinates) {
        return Figures.points(coordinates).stream().map(this::at).toList();
    }

    private Vec2 at(Vec2 own) {
        Vec2 bow = Vec2.ofBearing(90 - pitchDeg);
        Vec2 turned = bow.times(own.x()).minus(bow.turnedLeft().times(own.z()));
        return foot.plus(new Vec2(turned.x() * scale.x(), turned.z() * scale.z()));
    }
}
