package spindrift.terrain.shape;

import spindrift.core.math.Vec2;

/** A tunnel that the sea has cut through a headland, along the unit vector {@code through}. */
public record SeaArch(Vec2 centreM, Vec2 through, double radiusM) {
    /** Half its length, in radii. */
    private static final double REACH = 3.2;

    boolean isNear(Vec2 pointM) {
        Vec2 offset = pointM.minus(centreM);
        return Math.abs(offset.dot(through)) < REACH * radiusM + 12
                && Math.abs(offset.dot(through.turnedLeft())) < 2.4 * radiusM + 12;
    }

    /** Returns the signed distance, negative in the tunnel. The tunnel leans, and flares at its mouths. */
    double distanceM(Vec2 pointM, double heightM) {
        Vec2 offset = pointM.minus(centreM);
        double along = Math.abs(offset.dot(through));
        double across = offset.dot(through.turnedLeft()) + 0.12 * heightM;
        double above = 0.8 * Math.max(heightM - 0.7 * radiusM, 0);
        return Math.max(Math.sqrt(across * across + above * above) - radiusM - 0.2 * along, along - REACH * radiusM);
    }
}
