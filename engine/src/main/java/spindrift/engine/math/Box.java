package spindrift.engine.math;

import static spindrift.engine.math.Scalars.mix;

/** A box whose sides lie along the axes. */
public record Box(Vec3 low, Vec3 high) {
    /** The point at a share, from 0 to 1, of each side. */
    public Vec3 at(double shareX, double shareY, double shareZ) {
        return new Vec3(mix(low.x(), high.x(), shareX), mix(low.y(), high.y(), shareY), mix(low.z(), high.z(), shareZ));
    }

    /** The box's point that lies furthest along a direction. */
    public Vec3 furthestAlong(Vec3 direction) {
        return at(direction.x() > 0 ? 1 : 0, direction.y() > 0 ? 1 : 0, direction.z() > 0 ? 1 : 0);
    }

    /** 0 for a point inside it. */
    public double distanceTo(Vec3 point) {
        Vec3 nearest = new Vec3(
                Scalars.clamp(point.x(), low.x(), high.x()),
                Scalars.clamp(point.y(), low.y(), high.y()),
                Scalars.clamp(point.z(), low.z(), high.z()));
        return nearest.minus(point).length();
    }

    /** Its reflection in the plane at height 0. */
    public Box mirrored() {
        return new Box(new Vec3(low.x(), -high.y(), low.z()), new Vec3(high.x(), -low.y(), high.z()));
    }
}
