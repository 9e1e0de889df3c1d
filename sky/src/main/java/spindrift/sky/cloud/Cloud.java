package spindrift.sky.cloud;

import java.util.Comparator;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/**
 * A shape of the pool, placed in the world.
 *
 * @param baseM the world position of the middle of its base
 * @param scale multiplies the shape's width
 * @param stretch multiplies its height further
 * @param density from 0 to 1; a cloud that is only forming is thin
 * @param variation three numbers from 0 to 1 that bend it and pick its edges' texture
 */
public record Cloud(ShapeId shape, Vec3 baseM, double scale, double stretch, double density, Vec3 variation) {
    public double radiusM() {
        return shape.kind().radiusM() * scale;
    }

    /** The order to paint in for an eye at a world position: the far layer first, and in each the furthest. */
    public static Comparator<Cloud> backToFront(Vec3 eyeM) {
        boolean below = eyeM.y() < CloudField.SCRAP_CEILING_M;
        return Comparator.comparing((Cloud cloud) -> (cloud.shape.kind() == CloudKind.SCRAP) == below)
                .thenComparingDouble(cloud -> -cloud.powerOf(eyeM.flat()));
    }

    /**
     * The power of a point with respect to its outline. Drawing in falling order of this is right for clouds that stand
     * apart, and two swap places only while neither hides the other.
     */
    private double powerOf(Vec2 pointM) {
        Vec2 offset = baseM.flat().minus(pointM);
        return offset.dot(offset) - radiusM() * radiusM();
    }
}
