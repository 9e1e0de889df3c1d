package spindrift.engine.camera;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;

/**
 * The way round an orbit's middle.
 *
 * @param bearingDeg of the eye from the middle, which goes as far round as its keys say
 * @param periodS adds a steady turn, clockwise if positive
 */
public record Circling(@JsonProperty("radiusM") Curve radiusM, @JsonProperty("heightM") Curve heightM, @JsonProperty("bearingDeg") Curve bearingDeg, @JsonProperty("periodS") Optional<Double> periodS) {
    /** From the middle. */
    public Vec3 offsetM(double timeS) {
        double turnedDeg = periodS.map(period -> 360 * timeS / period).orElse(0.0);
        return Vec2.ofBearing(bearingDeg.at(timeS) + turnedDeg)
                .times(radiusM.at(timeS))
                .atHeight(heightM.at(timeS));
    }
}
