package spindrift.world.weather;

import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.ocean.spectrum.SeaState;
import spindrift.sky.weather.Fog;
import spindrift.sky.weather.Weather;
import spindrift.world.scene.WeatherSpec;

/** The weather and the sea that it raises, at one place and instant. */
public record MarineConditions(Weather weather, SeaState sea) {
    /** Returns the natural conditions at an hour from midnight of day 0 and a world position. */
    public static MarineConditions natural(long seed, double hour, Vec2 worldM) {
        return new SceneWeather(seed, Time.ofSeconds(3600 * hour), worldM, WeatherSpec.NATURAL).conditionsAt(Time.ZERO);
    }

    /** Returns the natural fog, with its banks, for a scene at that hour and position. */
    public static Fog naturalFog(long seed, double hour, Vec2 worldM) {
        return new SceneWeather(seed, Time.ofSeconds(3600 * hour), worldM, WeatherSpec.NATURAL)
                .mapAt(Time.ZERO, worldM, 0)
                .fog();
    }
}
