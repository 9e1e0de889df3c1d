package spindrift.world.state;

import spindrift.engine.math.Vec2;
import spindrift.engine.time.Time;
import spindrift.ocean.spectrum.SeaState;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.Weather;
import spindrift.world.film.StagedWeather;

/** The weather and the sea that it raises, at one place and instant. */
public record Conditions(Weather weather, SeaState sea) {
    /** Returns the natural conditions at an hour from midnight of day 0 and a world position. */
    public static Conditions natural(long seed, double hour, Vec2 worldM) {
        return new Forecast(seed, Time.ofSeconds(3600 * hour), worldM, StagedWeather.NATURAL).conditionsAt(Time.ZERO);
    }

    /** Returns the natural fog, with its banks, for a scene at that hour and position. */
    public static Fog naturalFog(long seed, double hour, Vec2 worldM) {
        return new Forecast(seed, Time.ofSeconds(3600 * hour), worldM, StagedWeather.NATURAL)
                .mapAt(Time.ZERO, worldM, 0)
                .fog();
    }

    /** Returns the significant height of wind sea and swell together. */
    public double waveHeightM() {
        return sea.significantHeightM();
    }
}
