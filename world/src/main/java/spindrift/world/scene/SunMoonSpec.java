package spindrift.world.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.Optional;
import spindrift.core.curve.Curve;
import spindrift.core.math.Vec3;
import spindrift.sky.atmosphere.Sun;

/** A script's overrides of the sun and moon, over seconds of sky time. Unset values follow the world's clock. */
public record SunMoonSpec(
        @JsonProperty("sun") Optional<SkyPosition> sun,
        @JsonProperty("moon") Optional<SkyPosition> moon,
        @JsonProperty("moonPhase") Optional<Curve> moonPhase) {
    public static final SunMoonSpec NATURAL = new SunMoonSpec(Optional.empty(), Optional.empty(), Optional.empty());

    public SunMoonSpec {
        moonPhase.ifPresent(WeatherLimits.MOON_PHASE::check);
    }

    /** Returns the direction to the sun at one instant, given in seconds from the scene's start and in world time. */
    public Vec3 sunAt(double sceneS, double worldS) {
        return sun.map(held -> held.directionAt(Math.max(sceneS, 0))).orElseGet(() -> Sun.directionAt(worldS));
    }

    /** A bearing and an elevation over time. */
    public record SkyPosition(
            @JsonProperty("bearingDeg") Curve bearingDeg,
            @JsonProperty("elevationDeg") Curve elevationDeg) {
        public SkyPosition {
            WeatherLimits.ELEVATION.check(elevationDeg);
        }

        public Vec3 directionAt(double timeS) {
            return Vec3.ofBearing(bearingDeg.at(timeS), elevationDeg.at(timeS));
        }
    }
}
