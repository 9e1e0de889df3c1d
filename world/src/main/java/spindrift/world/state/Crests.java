package spindrift.world.state;

import java.util.List;
import java.util.stream.Stream;
import spindrift.engine.cache.Recent;
import spindrift.engine.camera.Lift;
import spindrift.engine.math.Vec2;
import spindrift.engine.time.TickCache;
import spindrift.engine.time.Time;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.Modes;
import spindrift.ocean.surface.WaterSurface;
import spindrift.world.film.WorldScene;

/** Upper bounds on the sea's height during one shot. Unlike an actor's sea, it follows both of the shot's clocks. */
final class Crests {
    /** The number of highest wave modes that are summed exactly. The rest are bounded statistically. */
    private static final int SUMMED_MODES = 3000;

    /** The bound on the remaining modes, in standard deviations. */
    private static final double SPREADS = 5;

    /** A margin for crests that pass between two samples. */
    private static final double UNSAMPLED_M = 0.03;

    /** The highest crest, in significant heights: six standard deviations. */
    private static final double HIGHEST_CREST = 1.5;

    private static final int UNDO_STEPS = 3;

    /** Wave modes are costly to select, so they are selected once a second, and the higher adjacent sea is used. */
    private static final int KNOT_TICKS = Lift.TICKS_PER_SECOND;

    private record Waves(Modes summed, double restM) {}

    private record Moment(WaterSurface surface, double restM) {}

    private final Clamp.Flight flight;
    private final SceneSetting setting;
    private final Forecast forecast;
    private final TickCache<SeaState> seas = new TickCache<>(4, this::seaAt);
    private final Recent<SeaState, Waves> waves = new Recent<>(4, Crests::wavesOf);
    private final TickCache<List<Moment>> moments = new TickCache<>(2, this::momentsAt);

    Crests(Clamp.Flight flight, SceneSetting setting) {
        this.flight = flight;
        this.setting = setting;
        WorldScene scene = flight.scene();
        forecast = new Forecast(flight.seed(), scene.start(), scene.locationM(), scene.weather());
    }

    /** Returns a cheap bound that holds everywhere, at one of {@link Lift}'s ticks. */
    double highestM(long tick) {
        return seasAbout(tick)
                .mapToDouble(sea -> HIGHEST_CREST * sea.significantHeightM() + UNSAMPLED_M)
                .max()
                .orElseThrow();
    }

    /** Returns a tight bound, slightly above the rendered water at a world position. */
    double ceilingM(Vec2 atM, long tick) {
        return moments.at(tick).stream()
                .mapToDouble(moment -> moment.surface.heightAt(atM, setting::shoalAt, UNDO_STEPS) + moment.restM)
                .max()
                .orElseThrow();
    }

    private Stream<SeaState> seasAbout(long tick) {
        long knot = Math.floorDiv(tick, KNOT_TICKS);
        return Stream.of(seas.at(knot), seas.at(knot + 1)).distinct();
    }

    private SeaState seaAt(long knot) {
        return forecast.conditionsAt(flight.sky().sceneTimeAt(timeOf(knot * KNOT_TICKS)))
                .sea();
    }

    private List<Moment> momentsAt(long tick) {
        double actionS = flight.scene()
                .start()
                .plus(flight.action().sceneTimeAt(timeOf(tick)))
                .seconds();
        return seasAbout(tick)
                .map(waves::get)
                .map(sea -> new Moment(new WaterSurface(flight.seed(), sea.summed, actionS), sea.restM))
                .toList();
    }

    private static Time timeOf(long tick) {
        return Time.ofFraction(tick, Lift.TICKS_PER_SECOND);
    }

    private static Waves wavesOf(SeaState sea) {
        Modes all = Modes.of(sea);
        double variance = all.all().stream()
                .skip(SUMMED_MODES)
                .mapToDouble(mode -> mode.amplitude() * mode.amplitude() / 2)
                .sum();
        return new Waves(all.highest(SUMMED_MODES), SPREADS * Math.sqrt(variance) + UNSAMPLED_M);
    }
}
