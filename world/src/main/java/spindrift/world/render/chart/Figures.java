package spindrift.world.render.chart;

import java.util.ArrayList;
import java.util.List;
import java.util.function.DoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;

/** Makes the points of plane figures. */
final class Figures {
    private Figures() {}

    /** Samples a function from 0 to 1. */
    static List<Vec2> curve(int steps, DoubleFunction<Vec2> at) {
        return IntStream.rangeClosed(0, steps)
                .mapToObj(step -> at.apply((double) step / steps))
                .toList();
    }

    static List<Vec2> circle(Vec2 centre, double radius) {
        return curve(
                24 + (int) (2 * radius),
                turn -> centre.plus(Vec2.ofBearing(360 * turn).times(radius)));
    }

    /** Returns a parabolic arc, whose middle is {@code bulge} to the left of its chord. */
    static List<Vec2> arc(Vec2 from, Vec2 to, double bulge) {
        Vec2 left = InkMesh.unit(to.minus(from)).turnedLeft();
        return curve(10, share -> mix(from, to, share).plus(left.times(4 * bulge * share * (1 - share))));
    }

    static Vec2 mix(Vec2 from, Vec2 to, double share) {
        return from.times(1 - share).plus(to.times(share));
    }

    /** Returns points from their coordinates, x and z in turn. */
    static List<Vec2> points(double... coordinates) {
        return IntStream.range(0, coordinates.length / 2)
                .mapToObj(index -> new Vec2(coordinates[2 * index], coordinates[2 * index + 1]))
                .toList();
    }

    /** Returns a line with its corners cut once (Chaikin, 1974). A loop stays a loop. */
    static List<Vec2> smoothed(List<Vec2> points) {
        List<Vec2> cut = new ArrayList<>();
        for (int index = 1; index < points.size(); index++) {
            cut.add(mix(points.get(index - 1), points.get(index), 0.25));
            cut.add(mix(points.get(index - 1), points.get(index), 0.75));
        }
        Vec2 end = points.get(points.size() - 1);
        if (end.equals(points.get(0)) && !cut.isEmpty()) {
            cut.add(cut.get(0));
        } else {
            cut.add(0, points.get(0));
            cut.add(end);
        }
        return cut;
    }

    /** Returns the least of 1, 2 or 5 times a power of ten that is at least a value. */
    static double roundStep(double least) {
        double power = Math.pow(10, Math.floor(Math.log10(least)));
        return DoubleStream.of(1, 2, 5)
                .map(digit -> digit * power)
                .filter(step -> step >= least)
                .findFirst()
                .orElse(10 * power);
    }
}
