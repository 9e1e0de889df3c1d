package spindrift.core.math;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.DoubleSummaryStatistics;
import java.util.List;

/** A rectangle in the horizontal plane, with its sides along the axes. */
public record Rectangle(
        @JsonProperty("centre") Vec2 centre,
        @JsonProperty("half") Vec2 half) {
    /** Returns the smallest rectangle that holds some points, of which there is at least one. */
    public static Rectangle around(List<Vec2> points) {
        DoubleSummaryStatistics x = points.stream().mapToDouble(Vec2::x).summaryStatistics();
        DoubleSummaryStatistics z = points.stream().mapToDouble(Vec2::z).summaryStatistics();
        Vec2 low = new Vec2(x.getMin(), z.getMin());
        Vec2 high = new Vec2(x.getMax(), z.getMax());
        return new Rectangle(low.plus(high).times(0.5), high.minus(low).times(0.5));
    }

    /** Returns a point from its coordinates, which are -1 and 1 on the sides. */
    public Vec2 at(double x, double z) {
        return centre.plus(new Vec2(x * half.x(), z * half.z()));
    }

    /** Returns the corners, clockwise from the north-west. */
    public List<Vec2> corners() {
        return List.of(at(-1, -1), at(1, -1), at(1, 1), at(-1, 1));
    }

    /** Returns this rectangle with each side moved outwards by a margin. */
    public Rectangle grown(double margin) {
        return new Rectangle(centre, half.plus(new Vec2(margin, margin)));
    }

    public boolean contains(Vec2 point) {
        return overlaps(new Rectangle(point, Vec2.ZERO));
    }

    public boolean contains(Rectangle other) {
        return contains(other.at(-1, -1)) && contains(other.at(1, 1));
    }

    public boolean overlaps(Rectangle other) {
        return Math.abs(centre.x() - other.centre.x()) <= half.x() + other.half.x()
                && Math.abs(centre.z() - other.centre.z()) <= half.z() + other.half.z();
    }
}
