package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.engine.curve.Curve;
import spindrift.engine.math.Vec3;

/** What a script says of the sun and moon, as curves over seconds of sky time. The clock gives the rest. */
public record StagedHeavens(@JsonProperty("sun") Optional<Placement> sun, @JsonProperty("moon") Optional<Placement> moon, @JsonProperty("moonPhase") Optional<Curve> moonPhase) {
    public static final StagedHeavens BY_THE_CLOCK =
            new StagedHeavens(Optional.empty(), Optional.empty(), Optional.empty());

    public StagedHeavens {
        moonPhase.ifPresent(WeatherLimits.MOON_PHASE::check);
    }

    /** A place in the sky. */
    public record Placement(@JsonProperty("bearingDeg") Curve bearingDeg, @JsonProperty("elevationDeg") Curve elevationDeg) {
        public Placement {
            WeatherLimits.ELEVATION.check(elevationDeg);
        }

        public Vec3 directionAt(double timeS) {
            return Vec3.ofBearing(bearingDeg.at(timeS), elevationDeg.at(timeS));
        }
    }
}
