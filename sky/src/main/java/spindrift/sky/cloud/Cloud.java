package spindrift.sky.cloud;

import java.util.Comparator;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * An instance of a cloud shape, placed in the world.
 *
 * @param baseM the world position of the centre of its base
 * @param scale multiplies the shape's size
 * @param stretch multiplies its height further
 * @param along the unit direction of the shape's x axis. Sunlight is baked for an unrotated shape.
 * @param density from 0 to 1; a cloud that is still forming is thin
 * @param stormShade from 0 to 1, how far a storm darkens it
 * @param ofStorm whether it moves with a storm, and not with the air
 * @param variation three numbers from 0 to 1 that bend it and offset its edge noise
 */
public record Cloud(
        CloudShapeId shape,
        CloudLayer layer,
        Vec3 baseM,
        double scale,
        double stretch,
        Vec2 along,
        double density,
        double stormShade,
        boolean ofStorm,
        Vec3 variation) {
    static final Vec2 UNTURNED = new Vec2(1, 0);

    public double radiusM() {
        return shape.kind().radiusM() * scale;
    }

    /** Returns the point of its solid core that is nearest to a world position, at a height above its base. */
    public Vec3 interiorPointNear(Vec2 worldM, double heightM) {
        Vec2 towards = worldM.minus(baseM.flat());
        Vec2 body = shape.kind().coreHalfSize().times(radiusM());
        double reach = new Vec2(towards.dot(along) / body.x(), towards.dot(along.turnedLeft()) / body.z()).length();
        return baseM.plus(towards.times(1 / Math.max(reach, 1)).atHeight(heightM));
    }

    /** Returns the drawing order for an eye at a world position: by layer, and then by distance, furthest first. */
    public static Comparator<Cloud> backToFront(Vec3 eyeM) {
        return Comparator.comparingInt((Cloud cloud) -> -cloud.layer.distanceFrom(eyeM.y()))
                .thenComparing(Cloud::layer)
                .thenComparingDouble(cloud -> -cloud.depthFrom(eyeM.flat()));
    }

    /**
     * Returns the length of a tangent from a point to its outline, negative inside. As a sort key it is right for
     * separate clouds, and two clouds swap places only while neither hides the other.
     */
    public double depthFrom(Vec2 pointM) {
        Vec2 offset = baseM.flat().minus(pointM);
        double power = offset.dot(offset) - radiusM() * radiusM();
        return Math.copySign(Math.sqrt(Math.abs(power)), power);
    }

    public boolean touches(Cloud other) {
        return baseM.flat().distanceTo(other.baseM.flat()) < radiusM() + other.radiusM();
    }
}
