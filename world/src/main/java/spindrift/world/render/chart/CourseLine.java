package spindrift.world.render.chart;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.world.chart.Polyline;

/** Plots the course from a ship to her open contracts, in turn. It bends round islands, but is not a ship's route. */
final class CourseLine {
    private static final int STEPS = 96;
    private static final int ROUNDS = 120;

    /** The bulge of a leg in open water, as a fraction of its length. */
    private static final double BULGE = 0.09;

    private static final double CLEARANCE = 12;

    private CourseLine() {}

    static Polyline through(List<Vec2> places, List<IslandSurvey> islands) {
        List<Vec2> points = new ArrayList<>(List.of(places.get(0)));
        for (int leg = 1; leg < places.size(); leg++) {
            points.addAll(leg(places.get(leg - 1), places.get(leg), islands).subList(1, STEPS + 1));
        }
        return new Polyline(points);
    }

    /** Returns a leg as offsets to the side of its chord: a smooth arc that is pushed out of a circle round each island. */
    private static List<Vec2> leg(Vec2 from, Vec2 to, List<IslandSurvey> islands) {
        double length = from.distanceTo(to);
        Vec2 ahead = InkMesh.unit(to.minus(from));
        Vec2 left = ahead.turnedLeft();
        double[] least = new double[STEPS + 1];
        double[] most = new double[STEPS + 1];
        Arrays.fill(least, Double.NEGATIVE_INFINITY);
        Arrays.fill(most, Double.POSITIVE_INFINITY);
        for (IslandSurvey island : islands) {
            Vec2 centre = island.land().centre();
            double land = island.coasts.stream()
                    .flatMap(List::stream)
                    .mapToDouble(centre::distanceTo)
                    .max()
                    .orElse(0);
            double radius = Math.min(land + CLEARANCE, 0.95 * Math.min(centre.distanceTo(from), centre.distanceTo(to)));
            double side = centre.minus(from).dot(left);
            for (int step = 1; step < STEPS; step++) {
                double along = length * step / STEPS - centre.minus(from).dot(ahead);
                if (Math.abs(along) < radius) {
                    double half = Math.sqrt(radius * radius - along * along);
                    least[step] = side < 0 ? Math.max(least[step], side + half) : least[step];
                    most[step] = side < 0 ? most[step] : Math.min(most[step], side - half);
                }
            }
        }
        double[] offsets = new double[STEPS + 1];
        Arrays.setAll(offsets, step -> 4 * BULGE * length * step * (STEPS - step) / (STEPS * STEPS));
        for (int round = 0; round < ROUNDS; round++) {
            for (int step = 1; step < STEPS; step++) {
                offsets[step] = Scalars.clamp((offsets[step - 1] + offsets[step + 1]) / 2, least[step], most[step]);
            }
        }
        return IntStream.rangeClosed(0, STEPS)
                .mapToObj(step -> Figures.mix(from, to, (double) step / STEPS).plus(left.times(offsets[step])))
                .toList();
    }
}
