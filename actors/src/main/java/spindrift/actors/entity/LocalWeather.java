package spindrift.actors.entity;

/**
 * The weather at one place, as it hinders a gunner.
 *
 * @param waveHeightM the significant height of the waves
 * @param fogPerM the fog's extinction for each metre
 */
public record LocalWeather(double waveHeightM, double fogPerM) {
    public static final LocalWeather CALM = new LocalWeather(0, 0);
}
