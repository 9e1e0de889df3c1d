package spindrift.sky.weather;

import spindrift.engine.digest.HashTag;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;

/**
 * A storm at one instant: a line of cloud that is longer than it is deep, about an eye.
 *
 * @param seed picks its clouds and its lightning
 * @param centreM the world position of its eye
 * @param facing unit vector from the eye to its front
 * @param intensity from 0 to 1
 * @param lightning multiplies its rate of strikes
 */
@HashTag("StormCell")
public record StormCell(long seed, Vec2 centreM, Vec2 facing, double radiusM, double intensity, double lightning) {
    public static final double USUAL_RADIUS_M = 3000;

    /** In radii: how far its wind is felt ahead and behind, and how much further along its line. */
    private static final double REACH = 1.75;

    private static final double LENGTH = 1.5;

    /** The storm is felt in full within this many radii. */
    private static final double CORE = 0.5;

    /** In radii: where the rain has stopped, and how far along the line its middle lies. */
    private static final double RAIN_RADIUS = 0.72;

    private static final double RAIN_OFFSET = 0.3;

    /** Friction turns the wheeling wind in towards the eye by about 20 degrees. */
    private static final double INFLOW = 0.36;

    /** The world position that lies some radii along its line and some in front of its eye. */
    public Vec2 placeOf(double along, double ahead) {
        return centreM.plus(line().times(along * radiusM)).plus(facing.times(ahead * radiusM));
    }

    /** Unit vector along its line. */
    public Vec2 line() {
        return facing.turnedLeft();
    }

    /** The distance from the eye in radii, with the storm squashed to be round. */
    public double radiiTo(Vec2 worldM) {
        Vec2 offset = worldM.minus(centreM).times(1 / radiusM);
        return new Vec2(offset.dot(line()) / LENGTH, offset.dot(facing)).length();
    }

    /** Nothing further than this from the eye feels it. */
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

    /** The rain in the middle of its shaft. */
    public double heaviestRain() {
        return Scalars.smoothstep(0.2, 0.95, intensity);
    }

    /** curtains.frag has the same falloff. */
    public double rainAt(Vec2 worldM) {
        return heaviestRain()
                * Scalars.smoothstep(1, 0.45, worldM.minus(rainCentreM()).length() / rainRadiusM());
    }

    /** The share of its full width that its clouds have grown to. */
    public double spread() {
        return Scalars.mix(0.55, 1, Scalars.smoothstep(0.1, 0.85, intensity));
    }

    /** The way that its own wind blows: anticlockwise about the eye, and at most 1 long. */
    Vec2 wheelingAt(Vec2 worldM) {
        Vec2 out = worldM.minus(centreM).times(1 / radiusM);
        Vec2 round = out.turnedLeft().minus(out.times(INFLOW));
        return round.times(intensityAt(worldM) / Math.sqrt(round.dot(round) + 0.1));
    }
}
