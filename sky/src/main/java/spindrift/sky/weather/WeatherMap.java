package spindrift.sky.weather;

import spindrift.engine.digest.HashTag;
import java.util.List;
import spindrift.engine.math.Scalars;
import spindrift.engine.math.Vec2;

/**
 * The weather over a stretch of sea at one instant. It is the same whether its parts are natural or staged.
 *
 * @param calm the weather away from every storm
 * @param pinned the parts of that which storms leave as they are
 */
@HashTag("WeatherMap")
public record WeatherMap(Weather calm, List<StormCell> storms, Pinned pinned, Fog fog) {
    /** What a full storm adds to a calm. It adds less to a wind, and nothing to one of the second speed. */
    private static final double STORM_WIND_MPS = 19;

    private static final double STRONGEST_WIND_MPS = 40;

    /** How far a full storm's wheeling outweighs the way that the wind was blowing. */
    private static final double WHEELING = 3;

    /** The values that a script has set in place of a natural storm's. */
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
            heading = heading.plus(cell.wheelingAt(worldM).times(WHEELING));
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

    /** From 0 to 1, how far storms loom over a world position. It reaches much further than their wind. */
    public double menaceAt(Vec2 worldM) {
        return storms.stream()
                .mapToDouble(cell ->
                        Scalars.smoothstep(0.2, 0.9, cell.intensity()) * Scalars.smoothstep(6, 1, cell.radiiTo(worldM)))
                .reduce(0, WeatherMap::union);
    }

    /** Smooth, never above 1, and either share alone where the other is 0. */
    private static double union(double first, double second) {
        return first + second - first * second;
    }
}
