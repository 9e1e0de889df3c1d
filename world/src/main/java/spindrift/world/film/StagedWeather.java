package spindrift.world.film;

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
public record StagedWeather(Base base, Wind wind, Swells swell, Air air, List<StagedStorm> storms) {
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
    public record Wind(Optional<Curve> speedMps, Optional<Curve> fromDeg, Curve fetchM, Curve waveGain) {
        public Wind {
            speedMps.ifPresent(Limit.WIND_SPEED::check);
            Limit.FETCH.check(fetchM);
            Limit.WAVE_GAIN.check(waveGain);
        }
    }

    /** The swell over time. */
    public record Swells(Optional<Curve> heightM, Optional<Curve> periodS, Optional<Curve> fromDeg) {
        public Swells {
            heightM.ifPresent(Limit.SWELL_HEIGHT::check);
            periodS.ifPresent(Limit.SWELL_PERIOD::check);
        }
    }

    /** Cloud cover, rain and fog over time, each from 0 to 1. */
    public record Air(Optional<Curve> cloudCover, Optional<Curve> rain, Optional<Curve> fog) {
        public Air {
            cloudCover.ifPresent(Limit.CLOUD_COVER::check);
            rain.ifPresent(Limit.RAIN::check);
            fog.ifPresent(Limit.FOG::check);
        }
    }
}
