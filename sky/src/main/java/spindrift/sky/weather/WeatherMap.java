package spindrift.sky.weather;

import java.util.List;
import java.util.Optional;
import spindrift.core.digest.HashTag;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;

/**
 * The weather over an area of sea at one instant, whether natural or scripted.
 *
 * @param calm the weather away from every storm
 * @param pinned the values of {@code calm} that storms must not change
 */
@HashTag("WeatherMap")
public record WeatherMap(Weather calm, List<StormCell> storms, Pinned pinned, Fog fog) {
    /** The speed that a full storm adds to a calm. It adds less to a wind, and nothing at the second speed. */
    private static final double STORM_WIND_MPS = 19;

    private static final double STRONGEST_WIND_MPS = 40;

    /** The weight of a full storm's circulation in the wind's direction, where the ambient wind has weight 1. */
    private static final double CIRCULATION_WEIGHT = 3;

    /** The values that a script has set, which a natural storm must not change. */
    @HashTag("Pinned")
    public record Pinned(boolean windSpeed, boolean windFrom, boolean cloudCover, boolean rain) {
        public static final Pinned NOTHING = new Pinned(false, false, false, false);
    }

    public WeatherMap {
        storms = List.copyOf(storms);
    }

    public Weather at(Vec2 worldM) {
        double storm = 0;
        double rain = calm.rain();
        Vec2 heading = Vec2.ofBearing(calm.windFromDeg() + 180);
        for (StormCell cell : storms) {
            storm = union(storm, cell.intensityAt(worldM));
            rain = union(rain, cell.rainAt(worldM));
            heading = heading.plus(cell.circulationAt(worldM).times(CIRCULATION_WEIGHT));
        }
        if (storm == 0) {
            return calm;
        }
        double speedMps = calm.windSpeedMps();
        return new Weather(
                pinned.windSpeed ? speedMps : speedMps + STORM_WIND_MPS * storm * (1 - speedMps / STRONGEST_WIND_MPS),
                pinned.windFrom ? calm.windFromDeg() : heading.times(-1).bearingDeg(),
                pinned.cloudCover ? calm.cloudCover() : union(calm.cloudCover(), Scalars.smoothstep(0, 0.8, storm)),
                pinned.rain ? calm.rain() : rain,
                storm);
    }

    /** Returns how far storms darken the sky over a world position, from 0 to 1. It extends far beyond their wind. */
    public double storminessAt(Vec2 worldM) {
        return storms.stream()
                .mapToDouble(cell ->
                        Scalars.smoothstep(0.2, 0.9, cell.intensity()) * Scalars.smoothstep(6, 1, cell.radiiTo(worldM)))
                .reduce(0, WeatherMap::union);
    }

    /** Returns a storm as it is in this weather, given the same storm at another time. */
    public Optional<StormCell> find(StormCell storm) {
        return storms.stream().filter(cell -> cell.seed() == storm.seed()).findFirst();
    }

    /** Combines two fractions like independent probabilities, so that the result is smooth and at most 1. */
    private static double union(double first, double second) {
        return first + second - first * second;
    }
}
