package spindrift.world.camera;

import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.core.cache.Caches;
import spindrift.core.camera.ClearanceLift;
import spindrift.core.ground.SeabedSample;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.WaterSurface;
import spindrift.ocean.surface.WaveComponents;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneEnvironment;
import spindrift.world.weather.SceneWeather;

/** Upper bounds on the sea's height during one shot. Unlike an actor's sea, it follows both of the shot's clocks. */
final class WaveHeightBound {
    /** The number of highest wave modes that are summed exactly. The rest are bounded statistically. */
    private static final int SUMMED_MODES = 3000;

    /** The bound on the remaining modes, in standard deviations. */
    private static final double RESIDUAL_SIGMAS = 5;

    /** A margin for crests that pass between two samples. */
    private static final double UNSAMPLED_M = 0.03;

    /** The highest crest, in significant heights: six standard deviations. */
    private static final double HIGHEST_CREST = 1.5;

    private static final int INVERSION_STEPS = 3;

    /** Wave modes are costly to select, so they are selected once a second, and the higher adjacent sea is used. */
    private static final int KNOT_TICKS = ClearanceLift.TICKS_PER_SECOND;

    private record SummedModes(WaveComponents summed, double residualM) {}

    private record BoundedSurface(WaterSurface surface, double residualM) {}

    private final CameraClamp.CameraMove move;
    private final SceneEnvironment environment;
    private final SceneWeather weather;
    private final Function<Long, SeaState> seas = Caches.memoize(4, this::seaAt);
    private final Function<SeaState, SummedModes> waves = Caches.memoize(4, WaveHeightBound::wavesOf);
    private final Function<Long, List<BoundedSurface>> surfaces = Caches.memoize(2, this::surfacesAt);

    WaveHeightBound(CameraClamp.CameraMove move, SceneEnvironment environment) {
        this.move = move;
        this.environment = environment;
        WorldScene scene = move.scene();
        weather = new SceneWeather(move.seed(), scene.start(), scene.locationM(), scene.weather());
    }

    /** Returns a cheap bound that holds everywhere, at one of {@link ClearanceLift}'s ticks. */
    double highestM(long tick) {
        return seasAround(tick)
                .mapToDouble(sea -> HIGHEST_CREST * sea.significantHeightM() + UNSAMPLED_M)
                .max()
                .orElseThrow();
    }

    /** Returns a tight bound, slightly above the rendered water at a world position. */
    double ceilingM(Vec2 atM, long tick) {
        Function<Vec2, SeabedSample> seabed = pointM -> environment.terrain().seabedAt(pointM, Detail.COARSE);
        return surfaces.apply(tick).stream()
                .mapToDouble(bounded -> bounded.surface.heightAt(atM, seabed, INVERSION_STEPS) + bounded.residualM)
                .max()
                .orElseThrow();
    }

    private Stream<SeaState> seasAround(long tick) {
        long knot = Math.floorDiv(tick, KNOT_TICKS);
        return Stream.of(seas.apply(knot), seas.apply(knot + 1)).distinct();
    }

    private SeaState seaAt(long knot) {
        Time skyTime = move.sky().sceneTimeAt(timeOf(knot * KNOT_TICKS));
        return weather.conditionsAt(skyTime).sea();
    }

    private List<BoundedSurface> surfacesAt(long tick) {
        Time action = move.action().sceneTimeAt(timeOf(tick));
        double actionS = move.scene().start().plus(action).seconds();
        return seasAround(tick)
                .map(waves)
                .map(sea -> new BoundedSurface(new WaterSurface(move.seed(), sea.summed, actionS), sea.residualM))
                .toList();
    }

    private static Time timeOf(long tick) {
        return Time.ofFraction(tick, ClearanceLift.TICKS_PER_SECOND);
    }

    private static SummedModes wavesOf(SeaState sea) {
        WaveComponents all = WaveComponents.of(sea);
        double variance = all.all().stream()
                .skip(SUMMED_MODES)
                .mapToDouble(mode -> mode.amplitude() * mode.amplitude() / 2)
                .sum();
        return new SummedModes(all.largest(SUMMED_MODES), RESIDUAL_SIGMAS * Math.sqrt(variance) + UNSAMPLED_M);
    }
}
