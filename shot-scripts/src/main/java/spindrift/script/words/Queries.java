package spindrift.script.words;

import spindrift.engine.error.BadInputException;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.IslandSpot;
import spindrift.script.value.Measure;
import spindrift.script.value.Spot;
import spindrift.script.value.StormSpot;
import spindrift.script.value.Values;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.weather.StormField;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.Recipe;
import spindrift.world.cast.Setting;
import spindrift.world.film.Limit;
import spindrift.world.film.WeatherLimits;
import spindrift.world.film.WorldScene;
import spindrift.world.lookout.IslandFilter;
import spindrift.world.lookout.Lookout;
import spindrift.world.lookout.Moment;
import spindrift.world.state.SceneCast;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Answers a script's queries about the world, using the current scene as declared so far. */
final class Queries {
    private static final double USUAL_STORM_DISTANCE_M = 20_000;
    private static final double FURTHEST_STORM_M = 100_000;
    private static final double USUAL_STORM_STRENGTH = 0.6;

    private final Evaluation run;

    /** The words that an earlier query result depends on. They can no longer be set in this scene. */
    private final Set<String> reliedOn = new HashSet<>();

    private Supplier<WorldScene> scene = Queries::nowhere;
    private Time from = Time.ZERO;

    Queries(Evaluation run) {
        this.run = run;
    }

    /** Returns the scene that queries use at the top level of a script. */
    private static WorldScene nowhere() {
        return new SceneBlock().toScene("top");
    }

    /** Sets the scene that queries use, and the time from its start, until {@link #leave}. */
    void enter(Supplier<WorldScene> current, Time since) {
        scene = current;
        from = since;
        reliedOn.clear();
    }

    void leave() {
        enter(Queries::nowhere, Time.ZERO);
    }

    /** Rejects a word that would invalidate an earlier query result. */
    void requireUnused(String word) {
        if (reliedOn.contains(word)) {
            throw new BadInputException("'" + word + "' comes after a query or a place that depends on it. Move '"
                    + word + "' to the top of the scene.");
        }
    }

    IslandSpot nearestIsland(Map<String, ?> named) {
        Arguments arguments = new Arguments("nearestIsland", named, "near", "within", "recipe", "biome", "name");
        IslandFilter filter = new IslandFilter(
                arguments.optional(
                        "recipe", (subject, value) -> Values.choice(subject, value, List.of(Recipe.values()))),
                arguments.optional("biome", (subject, value) -> Values.choice(subject, value, List.of(Biome.values()))),
                arguments.optional("name", Values::text));
        double withinM = within(arguments, Lookout.FURTHEST_M).orElse(Lookout.FURTHEST_M);
        return lookout().islands(near(arguments), withinM, filter).stream()
                .findFirst()
                .map(island -> new IslandSpot(island, this::originM))
                .orElseThrow(() -> new BadInputException("There is no " + filter.description() + " within "
                        + Limit.plain(withinM / 1000) + " km. Ask for less, or look elsewhere with 'near:'."
                        + " 'spindrift atlas' maps a seed's islands."));
    }

    StormSpot nextStorm(Map<String, ?> named) {
        Arguments arguments = new Arguments("nextStorm", named, "near", "within", "strength", "after", "day");
        double withinM = within(arguments, FURTHEST_STORM_M).orElse(USUAL_STORM_DISTANCE_M);
        double strength =
                arguments.number("strength", Measure.PLAIN, WeatherLimits.STORM).orElse(USUAL_STORM_STRENGTH);
        Lookout lookout = lookout();
        Vec2 nearM = near(arguments);
        double afterS = afterS(arguments);
        return run.simulate(() -> lookout.nextStorm(nearM, withinM, strength, afterS))
                .map(sighting -> new StormSpot(sighting, this::originM))
                .orElseThrow(() -> new BadInputException("No storm of strength " + Limit.plain(strength)
                        + " comes within " + Limit.plain(withinM / 1000) + " km in " + Lookout.STORM_SEARCH_DAYS
                        + " days. Raise 'within:', or lower 'strength:'."));
    }

    /**
     * Returns the search's start. After a storm means after its lifetime. A time of day is on {@code day:}, or else on
     * the scene's day.
     */
    private double afterS(Arguments arguments) {
        Optional<Double> dayS =
                arguments.optional("day", Values::whole).map(day -> WeatherLimits.DAY.check((double) day) * Moment.DAY_S);
        double nowS = scene.get().start().plus(from).seconds();
        return arguments
                .optional("after", (subject, value) -> {
                    if (value instanceof StormSpot storm && dayS.isEmpty()) {
                        return storm.moment().seconds() + StormField.LONGEST_LIFE_S;
                    }
                    return dayS.orElse(Math.floor(nowS / Moment.DAY_S) * Moment.DAY_S)
                            + Values.timeOfDay(value).seconds();
                })
                .orElse(dayS.orElse(nowS));
    }

    double groundHeight(@Nullable Object place) {
        Vec2 worldM = place instanceof Spot spot
                ? spot.worldM().flat()
                : originM()
                        .plus(Values.position("The place of 'groundHeight'", place)
                                .flat());
        Setting setting = SceneCast.of(scene.get(), run.settings().seed()).setting();
        return run.simulate(() -> setting.trueGroundM(worldM));
    }

    /** Returns the direction to the sun at the scene's start, or at the shot's start in a shared scene. */
    Vec3 sun() {
        reliedOn.addAll(List.of("time", "sun"));
        WorldScene now = scene.get();
        return now.heavens()
                .sun()
                .map(sun -> sun.directionAt(Math.max(from.seconds(), 0)))
                .orElse(Sun.directionAt(now.start().plus(from).seconds()));
    }

    /** Returns the direction to the natural sun at a time of day, or at a storm's time. */
    static Vec3 sunAt(@Nullable Object time) {
        return Sun.directionAt((time instanceof StormSpot storm ? storm.moment() : Values.timeOfDay(time)).seconds());
    }

    private Lookout lookout() {
        return Lookout.of(run.settings().seed(), scene.get());
    }

    /** Returns the search's centre. It adds no dependency on {@code location}, so the result may be used to set it. */
    private Vec2 near(Arguments arguments) {
        return arguments
                .optional(
                        "near",
                        (subject, value) -> value instanceof Spot spot
                                ? spot.worldM().flat()
                                : scene.get()
                                        .locationM()
                                        .plus(Values.position(subject, value).flat()))
                .orElseGet(() -> scene.get().locationM());
    }

    private static Optional<Double> within(Arguments arguments, double mostM) {
        return arguments.optional("within", (subject, value) -> {
            double metres = Values.number(subject, value, Measure.LENGTH);
            if (metres <= 0 || metres > mostM) {
                throw Values.mismatch(subject, "more than 0 and at most " + Limit.plain(mostM / 1000) + ".km", value);
            }
            return metres;
        });
    }

    private Vec2 originM() {
        reliedOn.add("location");
        return scene.get().locationM();
    }
}
