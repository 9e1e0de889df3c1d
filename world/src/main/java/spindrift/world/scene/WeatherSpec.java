package spindrift.world.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import java.util.List;
import java.util.Optional;
import spindrift.core.curve.Curve;

/**
 * A scene's scripted weather, as curves over seconds of sky time from its start. Bearings give the direction that wind
 * and swell come from.
 *
 * @param base supplies the values that the script does not set
 * @param storms if there are any, they replace the natural storms
 */
public record WeatherSpec(
        @JsonProperty("base") Base base,
        @JsonProperty("wind") WindCurves wind,
        @JsonProperty("swell") SwellCurves swell,
        @JsonProperty("air") AirCurves air,
        @JsonProperty("storms") List<StormSpec> storms) {
    public static final WeatherSpec FAIR = unstated(Base.FAIR);
    public static final WeatherSpec NATURAL = unstated(Base.NATURAL);

    /** The source of weather values that a script does not set. */
    public enum Base {
        FAIR,
        NATURAL
    }

    public WeatherSpec {
        storms = List.copyOf(storms);
    }

    private static WeatherSpec unstated(Base base) {
        Optional<Curve> none = Optional.empty();
        WindCurves wind = new WindCurves(none, none, Curve.constant(100_000), Curve.constant(1));
        return new WeatherSpec(
                base, wind, new SwellCurves(none, none, none), new AirCurves(none, none, none), List.of());
    }

    /** The wind over time. {@code waveGain} multiplies the height of the waves that it raises. */
    public record WindCurves(
            @JsonProperty("speedMps") Optional<Curve> speedMps,
            @JsonProperty("fromDeg") Optional<Curve> fromDeg,
            @JsonProperty("fetchM") Curve fetchM,
            @JsonProperty("waveGain") Curve waveGain) {
        public WindCurves {
            speedMps.ifPresent(WeatherLimits.WIND_SPEED::check);
            WeatherLimits.FETCH.check(fetchM);
            WeatherLimits.WAVE_GAIN.check(waveGain);
        }
    }

    /** The swell over time. */
    public record SwellCurves(
            @JsonProperty("heightM") Optional<Curve> heightM,
            @JsonProperty("periodS") Optional<Curve> periodS,
            @JsonProperty("fromDeg") Optional<Curve> fromDeg) {
        public SwellCurves {
            heightM.ifPresent(WeatherLimits.SWELL_HEIGHT::check);
            periodS.ifPresent(WeatherLimits.SWELL_PERIOD::check);
        }
    }

    /** Cloud cover, rain and fog over time, each from 0 to 1. */
    public record AirCurves(
            @JsonProperty("cloudCover") Optional<Curve> cloudCover,
            @JsonProperty("rain") Optional<Curve> rain,
            @JsonProperty("fog") Optional<Curve> fog) {
        public AirCurves {
            cloudCover.ifPresent(WeatherLimits.CLOUD_COVER::check);
            rain.ifPresent(WeatherLimits.RAIN::check);
            fog.ifPresent(WeatherLimits.FOG::check);
        }
    }
}
