package spindrift.world.render.chart;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import spindrift.core.math.Rectangle;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.core.noise.RandomStream;
import spindrift.world.chart.Polyline;

/** Draws an island's depth contours, hachures, fresh water and coast. */
final class IslandEngraver {
    /** The depth contours, each with the length of its dashes. */
    private static final List<Vec2> DEPTHS_M = Figures.points(5, 0, 10, 1.4, 20, 3.6);

    private static final double HACHURE_GAP = 1.15;
    private static final double HACHURE_STEP = 0.7;
    private static final int MAX_HACHURE_STEPS = 13;

    /** The width of a row of hachures on a typical slope. */
    private static final double ROW_WIDTH = 4.2;

    private static final double MIN_SLOPE = 0.07;
    private static final int MAX_ROWS = 40;

    private final InkMesh ink;
    private final IslandSurvey island;
    private final CoastField field;
    private final RandomStream random;

    /** The cells that hold a hachure. Another stops there, so that they do not pile up in a valley. */
    private final Set<Vec2> cut = new HashSet<>();

    private IslandEngraver(InkMesh ink, IslandSurvey island, CoastField field) {
        this.ink = ink;
        this.island = island;
        this.field = field;
        random = new RandomStream(Hash.of(island.charted.island().spec().seed(), "engraving"));
    }

    static void draw(InkMesh ink, IslandSurvey island, CoastField field) {
        IslandEngraver engraver = new IslandEngraver(ink, island, field);
        DEPTHS_M.forEach(level -> engraver.depthContour(level.x(), level.z()));
        engraver.stipple();
        engraver.hachures();
        engraver.freshWater();
        island.coasts.forEach(engraver::coast);
    }

    private void depthContour(double depthM, double dash) {
        for (List<Vec2> loop : island.smoothContours(-depthM)) {
            Polyline line = new Polyline(loop);
            int dashes = (int) (line.length() / (dash + 1.7));
            for (int index = 0; index < dashes; index++) {
                double start = line.length() * index / dashes;
                Vec2 place = line.at(start);
                // A contour is left out among the water-lines, and where another island's shelf is higher.
                double clear = Scalars.smoothstep(7, 13, field.distanceAt(place));
                if (clear > 0 && field.heightM(place) < island.heightM(place) + 0.5) {
                    ink.segment(
                            place,
                            line.at(start + dash),
                            Pen.INK.faded(0.75 * clear).wide(dash == 0 ? 0.75 : 0.42));
                }
            }
        }
    }

    /** Dots the shoals and the low ground. */
    private void stipple() {
        Rectangle bounds = island.bounds();
        double count = Math.min(bounds.half().x() * bounds.half().z() * 1.1, 400_000);
        for (int index = 0; index < count; index++) {
            Vec2 place = bounds.at(random.between(-1, 1), random.between(-1, 1));
            double heightM = island.heightM(place);
            double chance = heightM < 0
                    ? 0.6 * Scalars.smoothstep(-3.5, -0.5, heightM)
                    : 0.1 + 0.9 * Scalars.smoothstep(5, 1, heightM);
            if (random.unit() < chance) {
                ink.dot(place, Pen.SEPIA.wide(random.between(0.3, 0.6)));
            }
        }
    }

    /** Draws rows of strokes down the slopes, between contours. They are heavier where it is steep or in shade. */
    private void hachures() {
        double radius = (island.land().half().x() + island.land().half().z()) / 2;
        int rows = (int) Scalars.clamp(0.8 * radius / ROW_WIDTH, 2, MAX_ROWS);
        double riseM = island.smoothHeightM(island.summit()) / (rows + 0.25);
        for (int row = 1; row <= rows && riseM > 0; row++) {
            for (List<Vec2> loop : island.smoothContours(row * riseM)) {
                List<Vec2> starts = new Polyline(loop).resampled(HACHURE_GAP);
                for (Vec2 start : starts.subList(1, starts.size())) {
                    hachure(start, (row - 1 - random.between(-0.05, 0.2)) * riseM);
                }
            }
        }
    }

    private void hachure(Vec2 start, double footM) {
        List<Vec2> points = new ArrayList<>();
        Vec2 place = start.plus(random.direction().times(0.2));
        Vec2 sum = Vec2.ZERO;
        Vec2 heading = Vec2.ZERO;
        int steps = MAX_HACHURE_STEPS - random.below(4);
        while (points.size() < steps
                && island.heightM(place) > 0
                && (points.size() < 3 || island.smoothHeightM(place) > footM)) {
            Vec2 slope = island.slopeAt(place);
            Vec2 down = InkMesh.unit(slope).times(-1);
            if (slope.length() < MIN_SLOPE
                    || (!points.isEmpty() && down.dot(heading) < 0.9)
                    || cut.contains(cellOf(place))) {
                break;
            }
            points.add(place);
            sum = sum.plus(slope);
            heading = down;
            place = place.plus(down.times(HACHURE_STEP));
        }
        if (points.size() > 1) {
            points.stream().skip(1).map(IslandEngraver::cellOf).forEach(cut::add);
            Vec2 slope = sum.times(1.0 / points.size());
            double weight = (0.2 + 0.3 * Scalars.smoothstep(0.05, 1.1, slope.length()))
                    * (1 + 0.6 * IslandSurvey.shadeOf(slope));
            int last = points.size() - 1;
            ink.line(
                    points,
                    Pen.INK.tint(0.9).wide(weight * random.between(0.85, 1.15)),
                    index -> index == 0 ? 0.6 : 1.2 - 0.85 * index / last);
        }
    }

    private static Vec2 cellOf(Vec2 place) {
        return new Vec2(Math.floor(place.x() / HACHURE_STEP), Math.floor(place.z() / HACHURE_STEP));
    }

    private void freshWater() {
        for (List<Vec2> stream : island.streams()) {
            ink.line(stream, Pen.PAPER.wide(1.8).feathered(1).faded(0.7));
            ink.line(stream, Pen.BLUE.wide(1.1), index -> 0.2 + 0.8 * index / stream.size());
        }
        for (List<Vec2> shore : island.lakeShores()) {
            ink.fill(shore, Pen.BLUE.tint(0.3));
            ink.line(shore, Pen.INK.wide(0.45));
        }
    }

    /** Draws a coast, which is heavier on the side away from the light. */
    private void coast(List<Vec2> loop) {
        double width = Scalars.clamp(new Polyline(loop).length() / 40, 0.55, 1);
        ink.line(
                loop,
                Pen.INK.wide(width),
                index -> 0.92 + 0.36 * IslandSurvey.shadeOf(InkMesh.unit(island.slopeAt(loop.get(index)))));
    }
}
