package spindrift.studio.atlas;

import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.weather.Climate;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.StormField;
import spindrift.sky.weather.Weather;
import spindrift.world.query.WorldTime;
import spindrift.world.scene.WeatherLimits;

/** The days whose weather an atlas holds. The page only displays these samples, and has no weather model. */
public record WeatherDays(long firstDay, int days) {
    public static final int DEFAULT_DAYS = 3;
    private static final int MAX_DAYS = 30;
    private static final int STEP_S = 15 * WorldTime.MINUTE_S;

    /** The spacing of fog samples. Fog varies over 70 km, so this is fine enough for any map. */
    private static final double FOG_CELL_M = 12_500;

    private static final int MIN_FOG_CELLS = 4;
    private static final double MIN_STORM_INTENSITY = 0.05;

    public WeatherDays {
        if (days < 1 || days > MAX_DAYS) {
            throw new BadInputException("A map's days must be from 1 to " + MAX_DAYS + ", not " + days + ".");
        }
        WeatherLimits.DAY.check((double) firstDay);
        WeatherLimits.DAY.check((double) firstDay + days - 1);
    }

    /** Writes the weather of these days, and of the overlay's starts outside them, so that any shot's can be shown. */
    void writeTo(ObjectNode weather, ScriptOverlay overlay, MapArea area) {
        int fogSide = 1 + (int) Math.max(MIN_FOG_CELLS, Math.ceil(2 * area.radiusM() / FOG_CELL_M));
        weather.put("fogSide", fogSide);
        LongStream.range(0, (long) days * WorldTime.DAY_S / STEP_S)
                .parallel()
                .mapToObj(step -> new WorldTime(firstDay * WorldTime.DAY_S + step * STEP_S))
                .map(moment -> at(moment, overlay.seed(), area, fogSide))
                .forEachOrdered(weather.putArray("moments")::add);
        overlay.starts().stream()
                .filter(moment -> moment.day() < firstDay || moment.day() >= firstDay + days)
                .distinct()
                .sorted(Comparator.comparingLong(WorldTime::seconds))
                .map(moment -> at(moment, overlay.seed(), area, fogSide))
                .forEachOrdered(weather.putArray("otherMoments")::add);
    }

    private static ObjectNode at(WorldTime moment, long seed, MapArea area, int fogSide) {
        double skyS = (double) moment.seconds();
        Climate climate = new Climate(seed);
        Weather calm = climate.at(skyS, area.centreM());
        Vec3 sun = Sun.directionAt(skyS);
        ObjectNode row = JsonNodeFactory.instance
                .objectNode()
                .put("day", moment.day())
                .put("time", moment.clock())
                .put("sunBearing", Math.round(sun.flat().bearingDeg()))
                .put("sunElevation", Math.round(sun.elevationDeg()))
                .put("windSpeed", PolylineJson.rounded(calm.windSpeedMps(), 10))
                .put("windFrom", Math.round(calm.windFromDeg()));
        ArrayNode storms = row.putArray("storms");
        for (StormCell cell : new StormField(seed).within(area.centreM(), area.halfDiagonalM(), skyS)) {
            if (cell.intensity() >= MIN_STORM_INTENSITY
                    && area.contains(cell.centreM(), StormCell.reachM(cell.radiusM()))) {
                storms.addObject()
                        .put("strength", PolylineJson.rounded(cell.intensity(), 100))
                        .put("radius", Math.round(cell.radiusM()))
                        .put("heading", Math.round(cell.facing().bearingDeg()))
                        .putArray("at")
                        .add(Math.round(cell.centreM().x()))
                        .add(Math.round(cell.centreM().z()));
            }
        }
        Grid places = Grid.sample(area.radiusM(), fogSide, offM -> 0);
        int[] percents = IntStream.range(0, fogSide * fogSide)
                .map(index ->
                        (int) Math.round(100 * climate.fog(skyS, area.centreM().plus(places.positionOf(index)))))
                .toArray();
        ArrayNode fog = row.putArray("fog");
        if (IntStream.of(percents).anyMatch(percent -> percent > 0)) {
            IntStream.of(percents).forEach(fog::add);
        }
        return row;
    }
}
