package spindrift.world.render.chart;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.ToDoubleFunction;
import java.util.stream.LongStream;
import spindrift.core.limit.Limit;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Vec2;
import spindrift.world.chart.ChartSheet;
import spindrift.world.chart.ChartText;

/** Draws a sheet's graticule and its graduated border, which count from the world's origin. */
record SheetBorder(ChartSheet sheet) {
    private static final double MARGIN = 24;
    private static final double BAND = 3.2;
    private static final double MIN_SPACING = 150;
    private static final int DIVISIONS = 10;

    /** Returns the area within the border. */
    Rectangle inside() {
        return sheet.paper().grown(-MARGIN);
    }

    private double stepM() {
        return Figures.roundStep(MIN_SPACING * sheet.pointM());
    }

    /** Returns the numbers of the multiples of a step that lie within the border, along one axis. */
    private LongStream multiples(ToDoubleFunction<Vec2> axis, double stepM) {
        return LongStream.rangeClosed(
                (long) Math.ceil(axis.applyAsDouble(sheet.toWorld(inside().at(-1, -1))) / stepM),
                (long) Math.floor(axis.applyAsDouble(sheet.toWorld(inside().at(1, 1))) / stepM));
    }

    private Vec2 placeOf(double bothM) {
        return sheet.toSheet(new Vec2(bothM, bothM));
    }

    void drawGraticule(InkMesh ink) {
        Vec2 half = inside().half();
        Pen pen = Pen.SEPIA.wide(0.4).faded(0.55);
        multiples(Vec2::x, stepM())
                .mapToDouble(line -> placeOf(line * stepM()).x())
                .forEach(x -> ink.segment(new Vec2(x, -half.z()), new Vec2(x, half.z()), pen));
        multiples(Vec2::z, stepM())
                .mapToDouble(line -> placeOf(line * stepM()).z())
                .forEach(z -> ink.segment(new Vec2(-half.x(), z), new Vec2(half.x(), z), pen));
    }

    /** Erases all that has been drawn in the margin, and draws the border. */
    void draw(InkMesh ink, TextAtlas texts) {
        List<Vec2> inner = inside().corners();
        List<Vec2> outer = sheet.paper().grown(MARGIN).corners();
        for (int side = 0; side < 4; side++) {
            ink.fill(
                    List.of(inner.get(side), outer.get(side), outer.get((side + 1) % 4), inner.get((side + 1) % 4)),
                    Pen.PAPER);
        }
        ink.outline(inside().grown(BAND / 2).corners(), Pen.GOLD.tint(0.75).wide(BAND));
        for (int side = -1; side <= 1; side += 2) {
            graduate(ink, texts, true, side);
            graduate(ink, texts, false, side);
        }
        ink.outline(inner, Pen.INK.wide(0.55));
        ink.outline(inside().grown(BAND).corners(), Pen.INK.wide(0.45));
        ink.outline(inside().grown(13).corners(), Pen.INK.wide(0.4));
        ink.outline(inside().grown(15).corners(), Pen.INK.wide(1.5));
    }

    private void graduate(InkMesh ink, TextAtlas texts, boolean eastwards, int side) {
        ToDoubleFunction<Vec2> axis = eastwards ? Vec2::x : Vec2::z;
        double limit = axis.applyAsDouble(inside().half());
        double edge = eastwards ? inside().half().z() : inside().half().x();
        BiFunction<Double, Double, Vec2> at =
                (along, out) -> eastwards ? new Vec2(along, side * (edge + out)) : new Vec2(side * (edge + out), along);
        double divisionM = stepM() / DIVISIONS;
        multiples(axis, divisionM).forEach(mark -> {
            double from = axis.applyAsDouble(placeOf(mark * divisionM));
            double to = Math.min(from + divisionM / sheet.pointM(), limit);
            ink.segment(at.apply(from, 0.0), at.apply(from, BAND), Pen.INK.wide(0.4));
            if (mark % 2 == 0) {
                ink.line(
                        List.of(at.apply(from, BAND / 2), at.apply(to, BAND / 2)),
                        Pen.INK.tint(0.88).wide(BAND));
            }
            if (mark % DIVISIONS == 0 && Math.abs(from) < limit - 20) {
                String way = eastwards ? (mark < 0 ? " W" : " E") : (mark < 0 ? " N" : " S");
                ChartText label = new ChartText(
                        mark == 0 ? "0 km" : Limit.format(Math.abs(mark) * divisionM / 1000) + " km" + way);
                texts.draw(ink, texts.roman(label, 7.5, 0.03), at.apply(from, 8.0), eastwards ? 0 : 90 * side, Pen.INK);
            }
        });
    }
}
