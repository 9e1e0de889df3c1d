package spindrift.core.camera;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.function.DoubleFunction;
import spindrift.core.curve.Curve;
import spindrift.core.math.Vec3;

/**
 * Handheld shake that is added to a camera's motion.
 *
 * @param amount the strength, where 1 is a careful operator standing still
 * @param pace multiplies every frequency
 */
public record Shake(
        @JsonProperty("seed") long seed,
        @JsonProperty("amount") Curve amount,
        @JsonProperty("pace") Curve pace) {
    /** The shake at one instant: rotations about the camera's axes, and a translation along the world's. */
    public record ShakeOffset(double yawDeg, double pitchDeg, double rollDeg, Vec3 swayM) {}

    /** Builds the function from shot seconds to the shake's offset. Reuse it. */
    public DoubleFunction<ShakeOffset> offsets() {
        HandheldNoise noise = new HandheldNoise(seed);
        return timeS -> noise.at(pace.integral(0, timeS), amount.at(timeS));
    }
}
