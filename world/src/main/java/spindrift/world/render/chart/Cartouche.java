package spindrift.world.render.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.function.IntToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import spindrift.core.limit.Limit;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec2;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartText;
import spindrift.world.chart.Polyline;

/** The title of a sheet in a scrolled frame, with the scale bar under it. */
final class Cartouche {
    private static final double MAX_TITLE_WIDTH = 176;
    private static final double SCROLLS = 19;
    private static final double SCALE_HEIGHT = 24;
    private static final double NOTCH = 7;

    private final TextAtlas texts;
    private final double pointM;
    private final TextAtlas.SetText title;
    private final Vec2 panelHalf;

    Cartouche(ChartSheet sheet, TextAtlas texts) {
        this.texts = texts;
        pointM = sheet.pointM();
        int length = sheet.title().text().length();
        title = texts.roman(sheet.title().wrapped(length > 44 ? 27 : 17), 21, 0.02)
                .fittedTo(MAX_TITLE_WIDTH);
        panelHalf = new Vec2(Math.max(title.half().x(), 52) + 17, title.half().z() + 29);
    }

    /** Returns half the width and height of all that it draws. */
    Vec2 half() {
        return panelHalf.plus(new Vec2(SCROLLS, SCROLLS + SCALE_HEIGHT / 2));
    }

    void draw(InkMesh ink, Vec2 centre) {
        Rectangle panel = new Rectangle(centre.minus(new Vec2(0, SCALE_HEIGHT / 2)), panelHalf);
        ink.fill(notched(panel.grown(7)), Pen.PAPER);
        ink.line(notched(panel.grown(7)), Pen.PAPER.wide(14).feathered(12));
        for (Vec2 edge : new Polyline(notched(panel.grown(3.5))).resampled(1.3)) {
            ink.segment(edge, edge.plus(new Vec2(2.6, 2.6)), Pen.SEPIA.wide(0.36));
        }
        for (Vec2 mirror : new Rectangle(Vec2.ZERO, new Vec2(1, 1)).corners()) {
            scrollwork(ink, panel, mirror);
        }
        ink.fill(notched(panel.grown(3.5)), Pen.ROSE.tint(0.85));
        ink.fill(notched(panel), Pen.GOLD.tint(0.13));
        ink.line(notched(panel.grown(3.5)), Pen.INK.wide(0.9));
        ink.line(notched(panel), Pen.INK.wide(0.5));
        ink.line(notched(panel.grown(-2.2)), Pen.INK.wide(0.28));
        new Polyline(notched(panel.grown(1.75))).resampled(3.4).forEach(bead -> ink.dot(bead, Pen.PAPER.wide(1.3)));

        double titleHalf = title.half().z();
        DoubleFunction<Vec2> down = points -> panel.centre().plus(new Vec2(0, points));
        texts.draw(
                ink, texts.italic(new ChartText("A New and Correct Chart"), 9.5), down.apply(-titleHalf - 15), Pen.RED);
        texts.draw(ink, title, down.apply(-2), Pen.INK);
        Vec2 rule = down.apply(titleHalf + 7.5);
        ink.cut(Figures.arc(rule.minus(new Vec2(38, 0)), rule.plus(new Vec2(38, 0)), 0), Pen.INK.wide(0.8));
        ink.shape(
                Figures.points(-3, 0, 0, -1.8, 3, 0, 0, 1.8).stream()
                        .map(rule::plus)
                        .toList(),
                Pen.RED,
                Pen.INK.wide(0.3));
        texts.draw(
                ink,
                texts.italic(new ChartText("Soundings and heights in metres"), 7.5),
                down.apply(titleHalf + 16),
                Pen.INK);
        scaleBar(ink, down.apply(panelHalf.z() + SCROLLS + 8));
    }

    /** Returns the loop around a rectangle whose corners are cut by quarter circles. */
    private static List<Vec2> notched(Rectangle panel) {
        List<Vec2> loop = new ArrayList<>();
        for (int corner = 0; corner < 4; corner++) {
            Vec2 point = panel.corners().get(corner);
            double fromDeg = 180 + 90 * corner;
            loop.addAll(Figures.curve(
                    8, share -> point.plus(Vec2.ofBearing(fromDeg - 90 * share).times(NOTCH))));
        }
        return new Polyline(Polyline.closed(loop).resampled(0.5)).points();
    }

    /** Draws the scrolls and leaves on one quarter of the frame. */
    private void scrollwork(InkMesh ink, Rectangle panel, Vec2 mirror) {
        UnaryOperator<Vec2> place = own -> panel.centre().plus(new Vec2(own.x() * mirror.x(), own.z() * mirror.z()));
        double x = panelHalf.x() + 3.5;
        double z = panelHalf.z() + 3.5;
        for (int ray = 0; ray < 5; ray++) {
            leaf(
                    ink,
                    place,
                    new Vec2(0, z - 1),
                    180 - 17.0 * (4 - ray),
                    16.5 - 1.1 * (4 - ray),
                    0,
                    ray % 2 == 0 ? Pen.GOLD : Pen.ROSE);
        }
        for (int index = 0; index < 5; index++) {
            leaf(
                    ink,
                    place,
                    new Vec2(x * (0.34 + 0.095 * index), z + 2.5 - 0.6 * index),
                    122,
                    14.0 - index,
                    -1.6,
                    Pen.GREEN.tint(0.6));
        }
        for (int index = -1; index <= 1; index++) {
            leaf(
                    ink,
                    place,
                    new Vec2(x - 6, z - 6),
                    135 + 30.0 * index,
                    index == 0 ? 21 : 15,
                    1.5 * index,
                    Pen.GREEN.tint(0.6));
        }
        leaf(ink, place, new Vec2(x - 1, 0), 90, 17, 0, Pen.ROSE);
        scroll(ink, place, new Vec2(0.8 * x, z), new Vec2(21, z + 7.5), 7, 1);
        scroll(ink, place, new Vec2(0.45 * x, z), new Vec2(x - 15, z + 5), 4.6, -1);
        scroll(ink, place, new Vec2(x, z - 9), new Vec2(x + 7.5, 9), 7, -1);
    }

    /** Draws a band that runs from a root and winds up about an eye, anticlockwise if {@code turn} is -1. */
    private static void scroll(InkMesh ink, UnaryOperator<Vec2> place, Vec2 root, Vec2 eye, double radius, int turn) {
        double firstDeg = eye.minus(root).bearingDeg() - 80 * turn;
        List<Vec2> spiral = Figures.curve(
                48,
                share -> eye.plus(Vec2.ofBearing(firstDeg + turn * 620 * share).times(radius * Math.pow(0.16, share))));
        // The stem leaves the root along the frame, and joins the spiral along its tangent.
        Vec2 run = spiral.get(0).minus(root);
        Vec2 leaving = root.plus(
                (Math.abs(run.x()) > Math.abs(run.z()) ? new Vec2(run.x(), 0) : new Vec2(0, run.z())).times(0.38));
        Vec2 joining = spiral.get(0)
                .plus(InkMesh.unit(spiral.get(0).minus(spiral.get(1))).times(0.3 * run.length()));
        Polyline path = new Polyline(
                Figures.smoothed(Figures.smoothed(Figures.smoothed(List.of(root, leaving, joining, spiral.get(0))))));
        List<Vec2> stem = Figures.curve(16, share -> path.at(share * path.length()));
        List<Vec2> band = Figures.smoothed(Stream.concat(stem.stream().limit(16), spiral.stream())
                .map(place)
                .toList());
        IntToDoubleFunction swell = index -> Math.min(0.15 + index / 36.0, 1.25 - 0.95 * index / band.size());
        double width = 0.42 * radius;
        ink.line(band, Pen.INK, index -> width * swell.applyAsDouble(index) + 0.8);
        ink.line(band, Pen.GOLD.wide(width), swell);
        ink.cut(band.subList(10, band.size() * 2 / 3), Pen.SEPIA.wide(0.4));
        ink.dot(place.apply(eye), Pen.INK.wide(0.42 * radius));
        ink.dot(place.apply(eye), Pen.ROSE.wide(0.42 * radius - 0.7));
    }

    private static void leaf(
            InkMesh ink,
            UnaryOperator<Vec2> place,
            Vec2 root,
            double bearingDeg,
            double length,
            double bend,
            Pen colour) {
        List<Vec2> rib = Figures.arc(root, root.plus(Vec2.ofBearing(bearingDeg).times(length)), bend).stream()
                .map(place)
                .toList();
        IntToDoubleFunction swell = index -> 0.26 * length * Math.sin(Math.PI * Math.pow(index / 10.0, 1.4));
        ink.line(rib, Pen.INK, index -> swell.applyAsDouble(index) + 0.75);
        ink.line(rib, colour, swell);
        ink.cut(rib.subList(0, 9), Pen.INK.wide(0.35));
    }

    private void scaleBar(InkMesh ink, Vec2 centre) {
        double lengthM = Figures.roundStep(62 * pointM);
        double half = lengthM / pointM / 2;
        DoubleFunction<Vec2> along = share -> centre.plus(new Vec2(half * (2 * share - 1), 0));
        ink.segment(along.apply(0), along.apply(1), Pen.PAPER.wide(14).feathered(8));
        ink.fill(new Rectangle(centre, new Vec2(half, 1.7)).corners(), Pen.GOLD.tint(0.6));
        for (int part = 0; part < 10; part++) {
            Vec2 row = new Vec2(0, part % 2 == 0 ? -0.85 : 0.85);
            ink.line(
                    List.of(
                            along.apply(part / 10.0).plus(row),
                            along.apply((part + 1) / 10.0).plus(row)),
                    Pen.INK.wide(1.7));
        }
        ink.outline(new Rectangle(centre, new Vec2(half, 1.7)).corners(), Pen.INK.wide(0.45));
        boolean km = lengthM >= 2000;
        for (int mark = 0; mark <= 2; mark++) {
            Vec2 place = along.apply(mark / 2.0);
            ink.segment(place.minus(new Vec2(0, 1.7)), place.plus(new Vec2(0, 3.6)), Pen.INK.wide(0.45));
            String label = Limit.format(lengthM * mark / (km ? 2000 : 2)) + (mark < 2 ? "" : (km ? " km" : " m"));
            texts.drawClear(ink, texts.italic(new ChartText(label), 8), place.plus(new Vec2(0, 8.5)), Pen.INK);
        }
    }
}
