package spindrift.core.curve;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.math.Vec3;

/** An animated position, with a curve for each coordinate. */
public record Vec3Curve(
        @JsonProperty("x") Curve x,
        @JsonProperty("y") Curve y,
        @JsonProperty("z") Curve z) {
    public static Vec3Curve constant(Vec3 value) {
        return new Vec3Curve(Curve.constant(value.x()), Curve.constant(value.y()), Curve.constant(value.z()));
    }

    public Vec3 at(double timeS) {
        return new Vec3(x.at(timeS), y.at(timeS), z.at(timeS));
    }
}
