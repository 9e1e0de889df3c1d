package spindrift.sky.weather;

/**
 * The weather at one place and instant.
 *
 * @param windSpeedMps at 10 m above the sea
 * @param windFromDeg the bearing that the wind comes from
 * @param cloudCover from 0, clear, to 1, overcast
 */
public record Weather(double windSpeedMps, double windFromDeg, double cloudCover, double pressureHpa) {
    public static final double FAIR_PRESSURE_HPA = 1013;
}
