package spindrift.engine.camera;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/**
 * The path of an orbit around its centre.
 *
 * @param bearingDeg the eye's bearing from the centre, which may span several turns
 * @param periodS the period of an added constant rotation, clockwise if positive
 */
public record Circling(@JsonProperty("radiusM") Curve radiusM, @JsonProperty("heightM") Curve heightM, @JsonProperty("bearingDeg") Curve bearingDeg, @JsonProperty("periodS") Optional<Double> periodS) {
    /** Returns the eye's offset from the centre. */
    public Vec3 offsetM(double timeS) {
        double turnedDeg = periodS.map(period -> 360 * timeS / period).orElse(0.0);
        return Vec2.ofBearing(bearingDeg.at(timeS) + turnedDeg)
                .times(radiusM.at(timeS))
                .atHeight(heightM.at(timeS));
    }
}
