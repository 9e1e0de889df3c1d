package spindrift.core.math;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.digest.HashTag;

/** A position or direction in the horizontal plane. */
@HashTag("Vec2")
public record Vec2(
        @JsonProperty("x") double x, @JsonProperty("z") double z) {
    public static final Vec2 ZERO = new Vec2(0, 0);

    /** Returns the unit vector at a bearing, measured clockwise from north. */
    public static Vec2 ofBearing(double degrees) {
        double radians = StrictMath.toRadians(degrees);
        return new Vec2(StrictMath.sin(radians), -StrictMath.cos(radians));
    }

    public Vec2 plus(Vec2 other) {
        return new Vec2(x + other.x, z + other.z);
    }

    public Vec2 minus(Vec2 other) {
        return new Vec2(x - other.x, z - other.z);
    }

    public Vec2 times(double factor) {
        return new Vec2(x * factor, z * factor);
    }

    public double dot(Vec2 other) {
        return x * other.x + z * other.z;
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec2 other) {
        return minus(other).length();
    }

    public Vec3 atHeight(double y) {
        return new Vec3(x, y, z);
    }

    /** Returns the bearing, clockwise from north, from 0 up to 360. */
    public double bearingDeg() {
        return Scalars.wrapDegrees(StrictMath.toDegrees(StrictMath.atan2(x, -z)));
    }

    /** Returns this vector rotated a quarter turn anticlockwise, as seen from above. */
    public Vec2 turnedLeft() {
        return new Vec2(z, -x);
    }
}
