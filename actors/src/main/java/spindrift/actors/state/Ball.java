package spindrift.actors.state;

import spindrift.core.math.Vec3;

/**
 * A round shot, which flies on a parabola. Positions are world positions.
 *
 * @param shooter the index of the ship that fired it
 * @param gun the index of its gun in {@link ShipCondition#guns}
 * @param size the size of its gun, as a multiple of the standard one
 * @param scatterM the distance by which the weather moved its aim
 */
public record Ball(int shooter, int gun, double size, double firedS, Vec3 fromM, Vec3 velocityMps, double scatterM) {
    public static final double GRAVITY_MPS2 = 9.81;

    public Vec3 positionAt(double sceneS) {
        double ageS = sceneS - firedS;
        return fromM.plus(velocityMps.times(ageS)).minus(Vec3.UP.times(GRAVITY_MPS2 * ageS * ageS / 2));
    }

    public Vec3 velocityAt(double sceneS) {
        return velocityMps.minus(Vec3.UP.times(GRAVITY_MPS2 * (sceneS - firedS)));
    }
}
