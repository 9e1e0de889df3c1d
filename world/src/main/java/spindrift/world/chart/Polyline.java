package spindrift.world.chart;

import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.core.math.Vec2;

/** A line through some points, which can be measured and cut by distance. */
public final class Polyline {
    private final List<Vec2> points;
    private final double[] distances;

    /** Creates a line of at least one point. */
    public Polyline(List<Vec2> points) {
        this.points = List.copyOf(points);
        distances = new double[points.size()];
        for (int index = 1; index < distances.length; index++) {
            distances[index] = distances[index - 1] + points.get(index).distanceTo(points.get(index - 1));
        }
    }

    /** Returns a line that ends at its own start. */
    public static Polyline closed(List<Vec2> loop) {
        return new Polyline(Stream.concat(loop.stream(), Stream.of(loop.get(0))).toList());
    }

    public List<Vec2> points() {
        return points;
    }

    public double length() {
        return distances[distances.length - 1];
    }

    /** Returns the fraction of its length that comes before a point. It is 0 in a line with no length. */
    public double fractionAt(int index) {
        return length() == 0 ? 0 : distances[index] / length();
    }

    /** Returns the point at a distance from the start, held within the ends. */
    public Vec2 at(double distance) {
        int next = firstBeyond(distance);
        if (next == 0 || next == points.size()) {
            return points.get(Math.max(next - 1, 0));
        }
        double share = (distance - distances[next - 1]) / (distances[next] - distances[next - 1]);
        return points.get(next - 1).times(1 - share).plus(points.get(next).times(share));
    }

    /** Returns the points up to a distance from the start. */
    public List<Vec2> upTo(double distance) {
        return Stream.concat(points.subList(0, firstBeyond(distance)).stream(), Stream.of(at(distance)))
                .toList();
    }

    /** Returns evenly spaced points from end to end, which are no further apart than a step. */
    public List<Vec2> resampled(double step) {
        int steps = (int) Math.max(Math.ceil(length() / step), 1);
        return IntStream.rangeClosed(0, steps)
                .mapToObj(index -> at(length() * index / steps))
                .toList();
    }

    private int firstBeyond(double distance) {
        int found = Arrays.binarySearch(distances, distance);
        int index = found < 0 ? -found - 1 : found;
        while (index < distances.length && distances[index] <= distance) {
            index++;
        }
        return index;
    }
}
