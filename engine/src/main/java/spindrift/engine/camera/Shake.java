package spindrift.engine.camera;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.function.DoubleFunction;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Vec3;

/**
 * A hand's unsteadiness, which is added to a camera's move.
 *
 * @param amount 1 is a careful operator who stands still
 * @param pace multiplies every frequency
 */
public record Shake(@JsonProperty("seed") long seed, @JsonProperty("amount") Curve amount, @JsonProperty("pace") Curve pace) {
    /** The turns are about the camera's own axes, and the sway is along the world's. */
    public record Jolt(double yawDeg, double pitchDeg, double rollDeg, Vec3 swayM) {}

    /** Prepares the function of seconds into the shot. Keep it. */
    public DoubleFunction<Jolt> jolts() {
        Hand hand = new Hand(seed);
        return timeS -> hand.at(pace.integral(0, timeS), amount.at(timeS));
    }
}
