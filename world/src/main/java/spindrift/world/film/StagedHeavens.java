package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Vec3;

/** A script's overrides of the sun and moon, over seconds of sky time. Unset values follow the world's clock. */
public record StagedHeavens(@JsonProperty("sun") Optional<Placement> sun, @JsonProperty("moon") Optional<Placement> moon, @JsonProperty("moonPhase") Optional<Curve> moonPhase) {
    public static final StagedHeavens BY_THE_CLOCK =
            new StagedHeavens(Optional.empty(), Optional.empty(), Optional.empty());

    public StagedHeavens {
        moonPhase.ifPresent(WeatherLimits.MOON_PHASE::check);
    }

    /** A bearing and an elevation over time. */
    public record Placement(@JsonProperty("bearingDeg") Curve bearingDeg, @JsonProperty("elevationDeg") Curve elevationDeg) {
        public Placement {
            WeatherLimits.ELEVATION.check(elevationDeg);
        }

        public Vec3 directionAt(double timeS) {
            return Vec3.ofBearing(bearingDeg.at(timeS), elevationDeg.at(timeS));
        }
    }
}
