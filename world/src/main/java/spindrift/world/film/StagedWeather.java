package spindrift.world.film;

import spindrift.engine.curve.Curve;
import spindrift.ocean.spectrum.Swell;

/** Weather that a script sets, as curves over seconds from the scene's start. Bearings are where it comes from. */
public record StagedWeather(Wind wind, Curve waveGain, Swells swell, Curve cloudCover) {
    public static final StagedWeather FAIR = new StagedWeather(
            new Wind(Curve.constant(6), Curve.constant(270), Curve.constant(100_000)),
            Curve.constant(1),
            new Swells(
                    Curve.constant(Swell.NONE.heightM()),
                    Curve.constant(Swell.NONE.periodS()),
                    Curve.constant(Swell.NONE.fromDeg())),
            Curve.constant(0.3));

    public StagedWeather {
        Limit.WAVE_GAIN.check(waveGain);
        Limit.CLOUD_COVER.check(cloudCover);
    }

    /** The wind over time. */
    public record Wind(Curve speedMps, Curve fromDeg, Curve fetchM) {
        public Wind {
            Limit.WIND_SPEED.check(speedMps);
            Limit.FETCH.check(fetchM);
        }
    }

    /** The swell over time. */
    public record Swells(Curve heightM, Curve periodS, Curve fromDeg) {
        public Swells {
            Limit.SWELL_HEIGHT.check(heightM);
            Limit.SWELL_PERIOD.check(periodS);
        }
    }
}
