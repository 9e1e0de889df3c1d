package spindrift.core.math;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.digest.HashTag;

/** A position or direction in space. */
@HashTag("Vec3")
public record Vec3(
        @JsonProperty("x") double x,
        @JsonProperty("y") double y,
        @JsonProperty("z") double z) {
    public static final Vec3 ZERO = new Vec3(0, 0, 0);
    public static final Vec3 UP = new Vec3(0, 1, 0);

    /** Returns the unit vector at a bearing, clockwise from north, and an elevation above the horizon. */
    public static Vec3 ofBearing(double bearingDeg, double elevationDeg) {
        double elevation = StrictMath.toRadians(elevationDeg);
        return Vec2.ofBearing(bearingDeg).times(StrictMath.cos(elevation)).atHeight(StrictMath.sin(elevation));
    }

    public Vec3 plus(Vec3 other) {
        return new Vec3(x + other.x, y + other.y, z + other.z);
    }

    public Vec3 minus(Vec3 other) {
        return new Vec3(x - other.x, y - other.y, z - other.z);
    }

    public Vec3 times(double factor) {
        return new Vec3(x * factor, y * factor, z * factor);
    }

    /** Returns the point a fraction of the way to another. */
    public Vec3 mix(Vec3 other, double fraction) {
        return plus(other.minus(this).times(fraction));
    }

    public double dot(Vec3 other) {
        return x * other.x + y * other.y + z * other.z;
    }

    public Vec3 cross(Vec3 other) {
        return new Vec3(y * other.z - z * other.y, z * other.x - x * other.z, x * other.y - y * other.x);
    }

    public double length() {
        return Math.sqrt(dot(this));
    }

    public double distanceTo(Vec3 other) {
        return minus(other).length();
    }

    public Vec3 normalized() {
        return times(1 / length());
    }

    /** Returns the projection onto the horizontal plane. */
    public Vec2 flat() {
        return new Vec2(x, z);
    }

    /** Returns the angle above the horizon. */
    public double elevationDeg() {
        return StrictMath.toDegrees(StrictMath.atan2(y, flat().length()));
    }

    /** Returns the fractional part of each coordinate. */
    public Vec3 fract() {
        return new Vec3(Scalars.fract(x), Scalars.fract(y), Scalars.fract(z));
    }
}
