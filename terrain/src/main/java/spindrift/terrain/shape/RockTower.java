package spindrift.terrain.shape;

import java.util.List;
import java.util.stream.IntStream;
import spindrift.core.math.Vec2;
import spindrift.core.noise.RandomStream;

/**
 * A pillar of rock with uneven flat sides and a slanted cap.
 *
 * @param radiusM the radius at its top
 * @param taper how much it widens for each metre down
 * @param sides each side's outward normal, divided by its relative distance from the axis
 */
public record RockTower(Vec2 centreM, double radiusM, double heightM, double taper, List<Vec2> sides) {
    private static final int SIDES = 6;

    /** Some side's normal is within 44° of any direction, and at least 0.85 long. This is under 0.85 cos 44°. */
    private static final double MIN_SIDE_REACH = 0.6;

    public RockTower {
        sides = List.copyOf(sides);
    }

    static RockTower of(RandomStream random, Vec2 centreM, double radiusM, double heightM, double taper) {
        double firstDeg = 360 * random.unit();
        List<Vec2> sides = IntStream.range(0, SIDES)
                .mapToObj(side -> Vec2.ofBearing(firstDeg + 60 * side + random.between(0, 28))
                        .times(random.between(0.85, 1.25)))
                .toList();
        return new RockTower(centreM, radiusM, heightM, taper, sides);
    }

    /** Returns how far a point is outside the outline of its top. */
    double outsideM(Vec2 pointM) {
        Vec2 offset = pointM.minus(centreM);
        double furthest = 0;
        for (Vec2 side : sides) {
            furthest = Math.max(furthest, offset.dot(side));
        }
        return furthest - radiusM;
    }

    /** Returns whether {@link #outsideM} is under a margin. It is quick for a distant point. */
    boolean isWithin(Vec2 pointM, double marginM) {
        return MIN_SIDE_REACH * pointM.distanceTo(centreM) < radiusM + marginM && outsideM(pointM) < marginM;
    }

    /** Returns the height of its cap over a point. */
    double capM(Vec2 pointM) {
        Vec2 offset = pointM.minus(centreM);
        return heightM + 0.33 * offset.dot(sides.get(0)) * 12 / (12 + 0.3 * radiusM) - 0.22 * offset.length();
    }

    double footRadiusM() {
        return 1.25 * (radiusM + taper * heightM);
    }
}
