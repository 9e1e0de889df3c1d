package spindrift.sky.render;

import java.util.Comparator;
import java.util.List;
import java.util.function.ToDoubleFunction;
import spindrift.core.math.Scalars;
import spindrift.core.math.Vec2;
import spindrift.core.noise.Hash;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Uniforms;
import spindrift.sky.cloud.StormClouds;
import spindrift.sky.weather.StormCell;
import spindrift.sky.weather.WeatherMap;

/**
 * The shelf clouds and rain shafts around the eye, nearest first: the uniforms of storm.glsl. {@code rainShare} thins
 * the shafts, where a script has set less rain.
 */
record StormMap(List<StormCell> cells, double rainShare, Vec2 eyeM) implements Uniforms {
    /** Must match storm.glsl. */
    private static final int MAX_CELLS = 16;

    private static final double FURTHEST_M = 45_000;

    static StormMap of(WeatherMap weather, Vec2 eyeM) {
        ToDoubleFunction<StormCell> rangeM = cell -> cell.centreM().minus(eyeM).length();
        List<StormCell> cells = weather.storms().stream()
                .filter(cell -> cell.heaviestRain() > 0 && rangeM.applyAsDouble(cell) < FURTHEST_M)
                .sorted(Comparator.comparingDouble(rangeM))
                .limit(MAX_CELLS)
                .toList();
        double rain = weather.calm().rain();
        return new StormMap(cells, weather.pinned().rain() ? Scalars.smoothstep(0, 0.3, rain) : 1, eyeM);
    }

    @Override
    public void applyTo(Program linked) {
        Program program = linked.declaredBy("sky/storm.glsl");
        program.setInt("stormCount", cells.size()).set("stormCeiling", StormClouds.CEILING_M, StormClouds.CLIMB_M);
        for (int i = 0; i < cells.size(); i++) {
            StormCell cell = cells.get(i);
            Vec2 middleM = cell.placeOf(0, -StormClouds.SHELF_BEHIND * cell.spread());
            Vec2 shaftM = cell.rainCentreM().minus(middleM);
            double fade = Scalars.smoothstep(
                    FURTHEST_M, 0.7 * FURTHEST_M, cell.centreM().minus(eyeM).length());
            String name = "storms[" + i + "].";
            program.set(name + "centre", middleM.minus(eyeM))
                    .set(name + "along", cell.line())
                    .set(name + "halfSize", StormClouds.SHELF_HALF_SIZE.times(cell.radiusM() * cell.spread()))
                    .set(name + "shaft", shaftM, cell.rainRadiusM())
                    .set(name + "rain", rainShare * fade * cell.heaviestRain())
                    .set(name + "shade", fade * StormClouds.shelfDensity(cell))
                    .set(name + "variation", Hash.unit(cell.seed()));
        }
    }
}
