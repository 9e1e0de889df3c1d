package spindrift.studio.atlas;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/** Places island labels on the atlas image, beside each island or joined to it by a leader line. Units are pixels. */
final class LabelLayout {
    /** A label needs no leader if every other island is this much further from it than its own. */
    private static final double CLEAR_MARGIN = 12;

    private static final double SHORTEST_GAP = 3;
    private static final Vec2 ONE_PIXEL = new Vec2(1, 1);
    private static final int BEARINGS = 16;

    /** The bounding circle of an island on the map. */
    record IslandCircle(Vec2 centre, double radius) {}

    /** A rectangle, from its top left corner to its bottom right one. */
    record LabelBox(Vec2 first, Vec2 last) {
        boolean overlaps(LabelBox other) {
            return first.x() < other.last.x()
                    && other.first.x() < last.x()
                    && first.z() < other.last.z()
                    && other.first.z() < last.z();
        }

        Vec2 nearestTo(Vec2 point) {
            return new Vec2(
                    Scalars.clamp(point.x(), first.x(), last.x()), Scalars.clamp(point.z(), first.z(), last.z()));
        }

        double gapTo(IslandCircle disc) {
            return nearestTo(disc.centre).minus(disc.centre).length() - disc.radius;
        }
    }

    /** A label's box, and the pixels of its leader line, which is empty if it needs none. */
    record LabelPlacement(LabelBox box, List<Vec2> leader) {}

    private final LabelBox map;
    private final List<IslandCircle> islands;
    private final List<IslandCircle> named = new ArrayList<>();
    private final List<LabelBox> taken = new ArrayList<>();

    LabelLayout(LabelBox map, List<IslandCircle> islands) {
        this.map = map;
        this.islands = islands;
    }

    /** Reserves and returns a label's best free place, if any. A chain's labels fit best if placed west to east. */
    Optional<LabelPlacement> place(IslandCircle own, Vec2 size) {
        List<IslandCircle> others = islands.stream()
                .filter(other -> other.centre.minus(own.centre).length() > own.radius / 2)
                .toList();
        Optional<LabelPlacement> best = DoubleStream.of(SHORTEST_GAP, 12, 32, 52, 72)
                .boxed()
                .flatMap(gap -> boxesAround(own, gap, size))
                .filter(box -> isFree(box, others))
                .map(box -> new LabelPlacement(box, leaderOf(box, own, others)))
                .filter(placement -> placement.leader.stream().allMatch(dot -> isFree(new LabelBox(dot, dot), others)))
                .min(Comparator.comparing((LabelPlacement placement) -> marginOf(placement.box, own, others) <= 0)
                        .thenComparingLong(placement -> unnamedUnder(placement.box, own, others))
                        .thenComparingInt(placement -> placement.leader.size()));
        named.add(own);
        best.ifPresent(placement -> {
            taken.add(placement.box);
            placement.leader.forEach(point -> taken.add(new LabelBox(point.minus(ONE_PIXEL), point.plus(ONE_PIXEL))));
        });
        return best;
    }

    /** Counts the unlabelled islands near a box, whose own labels it would block. */
    private long unnamedUnder(LabelBox box, IslandCircle own, List<IslandCircle> others) {
        return others.stream()
                .filter(other -> box.gapTo(other) <= box.gapTo(own) + CLEAR_MARGIN && !named.contains(other))
                .count();
    }

    /** Returns the candidate boxes around an island. The four sides come first, starting with the east. */
    private static Stream<LabelBox> boxesAround(IslandCircle own, double gap, Vec2 size) {
        return IntStream.of(4, 12, 8, 0, 6, 2, 10, 14, 5, 3, 11, 13, 7, 9, 1, 15)
                .mapToObj(step -> Vec2.ofBearing(360.0 * step / BEARINGS))
                .map(way -> own.centre
                        .plus(way.times(own.radius + gap))
                        .plus(new Vec2(side(way.x()) * size.x() / 2, side(way.z()) * size.z() / 2)))
                .map(middle -> new LabelBox(middle.minus(size.times(0.5)), middle.plus(size.times(0.5))));
    }

    private static double side(double component) {
        return Math.abs(component) < 0.1 ? 0 : Math.signum(component);
    }

    private boolean isFree(LabelBox box, List<IslandCircle> others) {
        return map.nearestTo(box.first).equals(box.first)
                && map.nearestTo(box.last).equals(box.last)
                && taken.stream().noneMatch(box::overlaps)
                && others.stream().allMatch(other -> box.gapTo(other) > 0);
    }

    /** Returns how much further the nearest other island is than its own, from the box or its centre line. */
    private static double marginOf(LabelBox box, IslandCircle own, List<IslandCircle> others) {
        double middle = (box.first.z() + box.last.z()) / 2;
        LabelBox textLine = new LabelBox(new Vec2(box.first.x(), middle), new Vec2(box.last.x(), middle));
        return Stream.of(box, textLine)
                .flatMapToDouble(part -> others.stream().mapToDouble(other -> part.gapTo(other) - part.gapTo(own)))
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    private static List<Vec2> leaderOf(LabelBox box, IslandCircle own, List<IslandCircle> others) {
        if (box.gapTo(own) < SHORTEST_GAP + 1 && marginOf(box, own, others) >= CLEAR_MARGIN) {
            return List.of();
        }
        Vec2 way = box.nearestTo(own.centre).minus(own.centre);
        return IntStream.range((int) (own.radius / 2), (int) Math.round(way.length()))
                .mapToObj(step -> own.centre.plus(way.times(step / way.length())))
                .toList();
    }
}
