package spindrift.engine.draw;

import java.util.Optional;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec3;

/**
 * A point or spot light at one instant.
 *
 * @param atM its world position
 * @param power its linear colour times its strength. A white street lamp is 1 in each channel
 * @param rangeM the distance at which its light on surfaces has faded to nothing
 * @param radiusM the size of the source, which softens the light close to it and widens its glints
 * @param glow a factor on the source's own image and halo, which 0 hides
 * @param beam a factor on the light that the air scatters from it, which 0 turns off
 * @param castsShadows whether it asks for a shadow map. Only the few that matter most in a view get one
 */
@HashTag("LocalLight")
public record LocalLight(
        Vec3 atM,
        Rgb power,
        double rangeM,
        double radiusM,
        Optional<Spot> spot,
        double glow,
        double beam,
        boolean castsShadows)
        implements DrawItem {
    /**
     * The cone of a spot light. The light is full within the inner angle, and gone at the outer. Both are measured
     * from the unit {@code direction}, and are at most 90°.
     */
    public record Spot(Vec3 direction, double innerDeg, double outerDeg) {}

    /** Returns a point light with no image, beam or shadows of its own. */
    public static LocalLight point(Vec3 atM, Rgb power, double rangeM, double radiusM) {
        return new LocalLight(atM, power, rangeM, radiusM, Optional.empty(), 0, 0, false);
    }

    /** Returns the distance from an eye at which its glare is sorted with smoke and glass. */
    public double glareRangeM(Vec3 eyeM) {
        return atM.distanceTo(eyeM) - radiusM;
    }

    public LocalLight withSpot(Spot cone) {
        return new LocalLight(atM, power, rangeM, radiusM, Optional.of(cone), glow, beam, castsShadows);
    }

    public LocalLight withGlow(double factor) {
        return new LocalLight(atM, power, rangeM, radiusM, spot, factor, beam, castsShadows);
    }

    public LocalLight withBeam(double factor) {
        return new LocalLight(atM, power, rangeM, radiusM, spot, glow, factor, castsShadows);
    }

    public LocalLight withShadows(boolean casts) {
        return new LocalLight(atM, power, rangeM, radiusM, spot, glow, beam, casts);
    }
}
