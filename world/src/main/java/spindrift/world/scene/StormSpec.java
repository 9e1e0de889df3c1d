package spindrift.world.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import spindrift.core.curve.Curve;
import spindrift.core.limit.Limit;

/**
 * A storm cell that a script places, as curves over seconds of sky time from the scene's start. Its eye is measured
 * from the scene's origin, and {@code lightning} multiplies its rate of strikes.
 */
public record StormSpec(
        @JsonProperty("strength") Curve strength,
        @JsonProperty("xM") Curve xM,
        @JsonProperty("zM") Curve zM,
        @JsonProperty("radiusM") Curve radiusM,
        @JsonProperty("lightning") Curve lightning) {
    public StormSpec {
        WeatherLimits.STORM.check(strength);
        Limit.COORDINATE.check(xM);
        Limit.COORDINATE.check(zM);
        WeatherLimits.STORM_RADIUS.check(radiusM);
        WeatherLimits.STRIKE_RATE.check(lightning);
    }
}
