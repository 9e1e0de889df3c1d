package spindrift.world.film;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.engine.curve.Curve;

/**
 * A scene's scripted weather, as curves over seconds of sky time from its start. Bearings give the direction that wind
 * and swell come from.
 *
 * @param base supplies the values that the script does not set
 * @param storms if there are any, they replace the natural storms
 */
public record StagedWeather(@JsonProperty("base") Base base, @JsonProperty("wind") Wind wind, @JsonProperty("swell") Swells swell, @JsonProperty("air") Air air, @JsonProperty("storms") List<StagedStorm> storms) {
    public static final StagedWeather FAIR = unstated(Base.FAIR);
    public static final StagedWeather NATURAL = unstated(Base.NATURAL);

    /** The source of weather values that a script does not set. */
    public enum Base {
        FAIR,
        NATURAL
    }

    public StagedWeather {
        storms = List.copyOf(storms);
    }

    private static StagedWeather unstated(Base base) {
        Optional<Curve> none = Optional.empty();
        return new StagedWeather(
                base,
                new Wind(none, none, Curve.constant(100_000), Curve.constant(1)),
                new Swells(none, none, none),
                new Air(none, none, none),
                List.of());
    }

    /**
     * The wind over time.
     *
     * @param waveGain multiplies the height of the waves that it raises
     */
    public record Wind(@JsonProperty("speedMps") Optional<Curve> speedMps, @JsonProperty("fromDeg") Optional<Curve> fromDeg, @JsonProperty("fetchM") Curve fetchM, @JsonProperty("waveGain") Curve waveGain) {
        public Wind {
            speedMps.ifPresent(WeatherLimits.WIND_SPEED::check);
            WeatherLimits.FETCH.check(fetchM);
            WeatherLimits.WAVE_GAIN.check(waveGain);
        }
    }

    /** The swell over time. */
    public record Swells(@JsonProperty("heightM") Optional<Curve> heightM, @JsonProperty("periodS") Optional<Curve> periodS, @JsonProperty("fromDeg") Optional<Curve> fromDeg) {
        public Swells {
            heightM.ifPresent(WeatherLimits.SWELL_HEIGHT::check);
            periodS.ifPresent(WeatherLimits.SWELL_PERIOD::check);
        }
    }

    /** Cloud cover, rain and fog over time, each from 0 to 1. */
    public record Air(@JsonProperty("cloudCover") Optional<Curve> cloudCover, @JsonProperty("rain") Optional<Curve> rain, @JsonProperty("fog") Optional<Curve> fog) {
        public Air {
            cloudCover.ifPresent(WeatherLimits.CLOUD_COVER::check);
            rain.ifPresent(WeatherLimits.RAIN::check);
            fog.ifPresent(WeatherLimits.FOG::check);
        }
    }
}
