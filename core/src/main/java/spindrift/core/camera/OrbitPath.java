package spindrift.core.camera;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.curve.Curve;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

/**
 * The path of an orbit around its centre.
 *
 * @param bearingDeg the eye's bearing from the centre, which may span several turns
 * @param periodS the period of an added constant rotation, clockwise if positive
 */
public record OrbitPath(
        @JsonProperty("radiusM") Curve radiusM,
        @JsonProperty("heightM") Curve heightM,
        @JsonProperty("bearingDeg") Curve bearingDeg,
        @JsonProperty("periodS") Optional<Double> periodS) {
    /** Returns the eye's offset from the centre. */
    public Vec3 offsetM(double timeS) {
        double turnedDeg = periodS.map(period -> 360 * timeS / period).orElse(0.0);
        return Vec2.ofBearing(bearingDeg.at(timeS) + turnedDeg)
                .times(radiusM.at(timeS))
                .atHeight(heightM.at(timeS));
    }
}
