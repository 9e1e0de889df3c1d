package spindrift.world.scene;

import spindrift.core.limit.Limit;

/** The allowed ranges for weather, the sun and the moon. */
public final class WeatherLimits {
    public static final Limit WIND_SPEED = new Limit("The wind's speed", 0, 40, " m/s");
    public static final Limit FETCH = new Limit("The fetch", 100, 10_000_000, " m");
    public static final Limit WAVE_GAIN = new Limit("The waves' gain", 0, 3, "");
    public static final Limit SWELL_HEIGHT = new Limit("The swell's height", 0, 15, " m");
    public static final Limit SWELL_PERIOD = new Limit("The swell's period", 3, 25, " s");
    public static final Limit CLOUD_COVER = new Limit("Cloud cover", 0, 1, "");
    public static final Limit STORM = new Limit("A storm's strength", 0, 1, "");
    public static final Limit STORM_RADIUS = new Limit("A storm's radius", 1500, 6000, " m");
    public static final Limit STRIKE_RATE = new Limit("A storm's lightning", 0, 15, "");
    public static final Limit RAIN = new Limit("The rain's strength", 0, 1, "");
    public static final Limit FOG = new Limit("The fog's strength", 0, 1, "");
    public static final Limit ELEVATION = new Limit("An elevation", -90, 90, " degrees");
    public static final Limit MOON_PHASE = new Limit("The moon's phase", 0, 1, "");
    public static final Limit DAY = new Limit("The day", -10_000, 10_000, "");

    private WeatherLimits() {}
}
