package spindrift.engine.light;

import spindrift.core.math.Earth;
import spindrift.core.math.Rgb;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.LocalLight;

/**
 * A light as one eye sees it.
 *
 * @param fromEyeM its position relative to the eye, on the curved sea
 * @param intensity its exposed irradiance at one metre
 */
record PlacedLight(LocalLight light, Vec3 fromEyeM, Rgb intensity) {
    /** The exposed irradiance at one metre from a light of power 1, at night. */
    static final double UNIT_INTENSITY = 200;

    /** The least difference between the cosines of a cone's two angles. */
    private static final double MIN_PENUMBRA = 1e-5;

    /** Places a light. {@code exposure} is 1 at night, and less by day. */
    static PlacedLight of(LocalLight light, Vec3 eyeM, double exposure) {
        Vec3 offsetM = light.atM().minus(eyeM);
        return new PlacedLight(
                light,
                offsetM.minus(Vec3.UP.times(Earth.dropM(offsetM.flat().length()))),
                light.power().times(UNIT_INTENSITY * exposure));
    }

    /** Returns the intensity of its brightest channel. */
    double peak() {
        return Math.max(intensity.r(), Math.max(intensity.g(), intensity.b()));
    }

    /** Returns its irradiance at the eye, as if it shone every way. */
    double importance() {
        return peak() / (fromEyeM.dot(fromEyeM) + 1);
    }

    /** Returns the cone's axis, or straight down for a point light. */
    Vec3 axis() {
        return light.spot().map(LocalLight.Spot::direction).orElse(Vec3.UP.times(-1));
    }

    /** Returns the cosine of the cone's outer angle. For a point light, it is less than any cosine. */
    double outerCosine() {
        return light.spot().map(spot -> cosine(spot.outerDeg())).orElse(-2.0);
    }

    double innerCosine() {
        double inner = light.spot().map(spot -> cosine(spot.innerDeg())).orElse(-1.0);
        return Math.max(inner, outerCosine() + MIN_PENUMBRA);
    }

    /** Returns the fraction of its intensity that it sends in a unit direction. */
    double shareTowards(Vec3 direction) {
        return Scalars.smoothstep(outerCosine(), innerCosine(), direction.dot(axis()));
    }

    private static double cosine(double degrees) {
        return StrictMath.cos(StrictMath.toRadians(degrees));
    }
}
