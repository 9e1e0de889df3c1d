package spindrift.core.math;

import static spindrift.core.math.Scalars.mix;

/** An axis-aligned box. */
public record Box(Vec3 low, Vec3 high) {
    /** Returns the point at a fraction, from 0 to 1, along each axis. */
    public Vec3 at(double tx, double ty, double tz) {
        return new Vec3(mix(low.x(), high.x(), tx), mix(low.y(), high.y(), ty), mix(low.z(), high.z(), tz));
    }

    /** Returns the corner that lies furthest along a direction. */
    public Vec3 furthestAlong(Vec3 direction) {
        return at(direction.x() > 0 ? 1 : 0, direction.y() > 0 ? 1 : 0, direction.z() > 0 ? 1 : 0);
    }

    /** Returns the distance to a point, which is 0 inside the box. */
    public double distanceTo(Vec3 point) {
        Vec3 nearest = new Vec3(
                Scalars.clamp(point.x(), low.x(), high.x()),
                Scalars.clamp(point.y(), low.y(), high.y()),
                Scalars.clamp(point.z(), low.z(), high.z()));
        return nearest.distanceTo(point);
    }

    /** Returns the smallest box that contains this one and another. */
    public Box union(Box other) {
        return new Box(
                new Vec3(
                        Math.min(low.x(), other.low.x()),
                        Math.min(low.y(), other.low.y()),
                        Math.min(low.z(), other.low.z())),
                new Vec3(
                        Math.max(high.x(), other.high.x()),
                        Math.max(high.y(), other.high.y()),
                        Math.max(high.z(), other.high.z())));
    }

    /** Returns this box reflected in the plane y = 0. */
    public Box mirrored() {
        return new Box(new Vec3(low.x(), -high.y(), low.z()), new Vec3(high.x(), -low.y(), high.z()));
    }
}
