package spindrift.sky.weather;

import spindrift.core.digest.HashTag;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * A storm at one instant: a line of cloud, longer than it is deep, centred on an eye.
 *
 * @param seed picks its clouds and its lightning
 * @param centreM the world position of its eye
 * @param facing the unit vector from the eye to its front
 * @param intensity from 0 to 1
 * @param lightning multiplies its rate of strikes
 */
@HashTag("StormCell")
public record StormCell(long seed, Vec2 centreM, Vec2 facing, double radiusM, double intensity, double lightning) {
    public static final double DEFAULT_RADIUS_M = 3000;

    /** The range of its wind ahead and behind, in radii, and the factor by which that is longer along its line. */
    private static final double REACH = 1.75;

    private static final double LENGTH = 1.5;

    /** The storm has its full intensity within this many radii. */
    private static final double CORE = 0.5;

    /** The radius of the rain, and the offset of its centre along the line, in radii. */
    private static final double RAIN_RADIUS = 0.72;

    private static final double RAIN_OFFSET = 0.3;

    /** Friction turns the circulating wind in towards the eye by about 20 degrees. */
    private static final double INFLOW = 0.36;

    /** Returns the world position at offsets, in radii, along the line and ahead of the eye. */
    public Vec2 placeOf(double along, double ahead) {
        return centreM.plus(line().times(along * radiusM)).plus(facing.times(ahead * radiusM));
    }

    public StormCell withIntensity(double other) {
        return new StormCell(seed, centreM, facing, radiusM, other, lightning);
    }

    /** Returns the unit vector along its line. */
    public Vec2 line() {
        return facing.turnedLeft();
    }

    /** Returns the distance from the eye in radii, scaled so that the storm is round. */
    public double radiiTo(Vec2 worldM) {
        Vec2 offset = worldM.minus(centreM).times(1 / radiusM);
        return new Vec2(offset.dot(line()) / LENGTH, offset.dot(facing)).length();
    }

    /** Returns the greatest distance from the eye at which a storm has any effect. */
    public static double reachM(double radiusM) {
        return REACH * LENGTH * radiusM;
    }

    public double intensityAt(Vec2 worldM) {
        return intensity * Scalars.smoothstep(REACH, CORE, radiiTo(worldM));
    }

    public Vec2 rainCentreM() {
        return placeOf(RAIN_OFFSET * spread(), -0.1);
    }

    public double rainRadiusM() {
        return RAIN_RADIUS * radiusM * spread();
    }

    /** Returns the rain at the centre of its rain shaft. */
    public double heaviestRain() {
        return Scalars.smoothstep(0.2, 0.95, intensity);
    }

    /** Returns the rain at a world position. rain_curtains.frag has the same falloff. */
    public double rainAt(Vec2 worldM) {
        return heaviestRain() * Scalars.smoothstep(1, 0.45, worldM.distanceTo(rainCentreM()) / rainRadiusM());
    }

    /** Returns the fraction of their full width that its clouds have grown to. */
    public double spread() {
        return Scalars.mix(0.55, 1, Scalars.smoothstep(0.1, 0.85, intensity));
    }

    /** Returns the direction of its wind, anticlockwise about the eye, with a length of at most 1. */
    Vec2 circulationAt(Vec2 worldM) {
        Vec2 out = worldM.minus(centreM).times(1 / radiusM);
        Vec2 round = out.turnedLeft().minus(out.times(INFLOW));
        return round.times(intensityAt(worldM) / Math.sqrt(round.dot(round) + 0.1));
    }
}
