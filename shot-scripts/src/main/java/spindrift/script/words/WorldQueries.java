package spindrift.script.words;

import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spindrift.actors.claim.ClaimedIsland;
import spindrift.actors.ship.SceneClaims;
import spindrift.core.error.BadInputException;
import spindrift.core.ground.Clearing;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.script.Spelling;
import spindrift.core.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.GroundPlace;
import spindrift.script.value.IslandPlace;
import spindrift.script.value.QueryPlace;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.StormPlace;
import spindrift.sky.atmosphere.Sun;
import spindrift.sky.weather.StormField;
import spindrift.world.query.IslandFilter;
import spindrift.world.query.IslandSites;
import spindrift.world.query.NamedIsland;
import spindrift.world.query.WorldSearch;
import spindrift.world.query.WorldTime;
import spindrift.world.scene.WeatherLimits;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneEnvironment;

/** Answers a script's queries about the world, using the current scene as declared so far. */
final class WorldQueries {
    private static final double DEFAULT_STORM_DISTANCE_M = 20_000;
    private static final double MAX_STORM_DISTANCE_M = 100_000;
    private static final double DEFAULT_STORM_STRENGTH = 0.6;
    private static final double DEFAULT_HEADLAND_DEG = 180;

    private final Evaluation run;

    /** The words that an earlier query result depends on. They can no longer be set in this scene. */
    private final Set<String> reliedOn = new HashSet<>();

    private Supplier<WorldScene> scene = WorldQueries::defaultScene;
    private Time from = Time.ZERO;

    WorldQueries(Evaluation run) {
        this.run = run;
    }

    /** Returns the scene that queries use at the top level of a script. */
    private static WorldScene defaultScene() {
        return new SceneBlock().toScene("top");
    }

    /** Sets the scene that queries use, and the time from its start, until {@link #leave}. */
    void enter(Supplier<WorldScene> current, Time since) {
        scene = current;
        from = since;
        reliedOn.clear();
    }

    void leave() {
        enter(WorldQueries::defaultScene, Time.ZERO);
    }

    /** Rejects a word that would invalidate an earlier query result. */
    void requireUnused(String word) {
        if (reliedOn.contains(word)) {
            throw new BadInputException("'" + word + "' comes after a query or a place that depends on it. Move '"
                    + word + "' to the top of the scene.");
        }
    }

    IslandPlace nearestIsland(Map<String, ?> named) {
        Arguments arguments = new Arguments("nearestIsland", named, "near", "within", "recipe", "biome", "name");
        Optional<String> name = arguments.optional("name", ScriptValues::text);
        IslandFilter filter = new IslandFilter(IslandWord.recipeOf(arguments), IslandWord.biomeOf(arguments), name);
        double withinM = within(arguments, WorldSearch.MAX_DISTANCE_M).orElse(WorldSearch.MAX_DISTANCE_M);
        return search().islands(near(arguments), withinM, filter).stream()
                .findFirst()
                .map(island -> new IslandPlace(island, this::originM))
                .orElseThrow(() -> new BadInputException("There is no " + filter.description() + " within "
                        + Limit.format(withinM / 1000) + " km. Ask for less, or look elsewhere with 'near:'."
                        + " 'spindrift atlas' maps a seed's islands."));
    }

    /** Returns the nearest island of a name, whether the scene stages it or it is natural. */
    IslandPlace islandNamed(String name) {
        WorldSearch search = search();
        IslandFilter filter = new IslandFilter(Optional.empty(), Optional.empty(), Optional.of(name));
        return search.islands(originM(), WorldSearch.MAX_DISTANCE_M, filter).stream()
                .findFirst()
                .map(island -> new IslandPlace(island, this::originM))
                .orElseThrow(() -> new BadInputException("There is no island '" + name + "'."
                        + Spelling.suggestion(
                                name,
                                search.scripted().stream()
                                        .map(NamedIsland::name)
                                        .toList())
                        + " Stage it above this line, or take a natural island's name from 'spindrift atlas'."));
    }

    StormPlace nextStorm(Map<String, ?> named) {
        Arguments arguments = new Arguments("nextStorm", named, "near", "within", "strength", "after", "day");
        double withinM = within(arguments, MAX_STORM_DISTANCE_M).orElse(DEFAULT_STORM_DISTANCE_M);
        double strength =
                arguments.number("strength", Measure.PLAIN, WeatherLimits.STORM).orElse(DEFAULT_STORM_STRENGTH);
        WorldSearch search = search();
        Vec2 nearM = near(arguments);
        double afterS = afterS(arguments);
        return run.untimed(() -> search.nextStorm(nearM, withinM, strength, afterS))
                .map(match -> new StormPlace(match, this::originM))
                .orElseThrow(() -> new BadInputException("No storm of strength " + Limit.format(strength)
                        + " comes within " + Limit.format(withinM / 1000) + " km in " + WorldSearch.STORM_SEARCH_DAYS
                        + " days. Raise 'within:', or lower 'strength:'."));
    }

    /** Returns the search's start: the end of a storm's life, or a time on {@code day:} or on the scene's day. */
    private double afterS(Arguments arguments) {
        Optional<Double> dayS = arguments
                .optional("day", ScriptValues::whole)
                .map(day -> WeatherLimits.DAY.check((double) day) * WorldTime.DAY_S);
        double nowS = scene.get().start().plus(from).seconds();
        return arguments
                .optional("after", (subject, value) -> {
                    if (value instanceof StormPlace storm && dayS.isEmpty()) {
                        return storm.moment().seconds() + StormField.LONGEST_LIFE_S;
                    }
                    return dayS.orElse(Math.floor(nowS / WorldTime.DAY_S) * WorldTime.DAY_S)
                            + ScriptValues.timeOfDay(value).seconds();
                })
                .orElse(dayS.orElse(nowS));
    }

    double groundHeight(@Nullable Object place) {
        Vec2 worldM = worldM("The place of 'groundHeight'", place, this::originM);
        TerrainQuery terrain = terrain();
        return run.untimed(() -> terrain.heightM(worldM, Detail.FINE));
    }

    GroundPlace summit(@Nullable Object island) {
        IslandSites sites = new IslandSites(islandOf("summit", island).island(), terrain());
        return new GroundPlace(run.untimed(sites::summitM), this::originM);
    }

    GroundPlace headland(Map<String, ?> named, @Nullable Object island) {
        double bearingDeg = new Arguments("headland", named, "bearing")
                .number("bearing", Measure.ANGLE, Limit.BEARING)
                .orElse(DEFAULT_HEADLAND_DEG);
        NamedIsland found = islandOf("headland", island);
        IslandSites sites = new IslandSites(found.island(), terrain());
        return run.untimed(() -> sites.headlandM(bearingDeg))
                .map(worldM -> new GroundPlace(worldM, this::originM))
                .orElseThrow(() -> new BadInputException("The island '" + found.name()
                        + "' has no raised ground towards bearing " + Limit.format(bearingDeg)
                        + ". Try another bearing, or its summit."));
    }

    GroundPlace flagstaff(@Nullable Object island) {
        NamedIsland found = islandOf("flagstaff", island);
        List<Clearing> buildings =
                SceneClaims.buildingsOf(scene.get().entities(), scene.get().locationM());
        ClaimedIsland claimed =
                new ClaimedIsland("", found.centreM(), found.island().spec().radiusM(), buildings);
        TerrainQuery terrain = terrain();
        return run.untimed(() -> claimed.footM(terrain))
                .map(worldM -> new GroundPlace(worldM, this::originM))
                .orElseThrow(() -> new BadInputException(
                        "The island '" + found.name() + "' has no land for a flagstaff. Raise it above the sea."));
    }

    /** Returns an island that a query found, or the one of a name that the scene stages above this line. */
    private NamedIsland islandOf(String word, @Nullable Object island) {
        if (island instanceof IslandPlace found) {
            return found.island();
        }
        if (!(island instanceof CharSequence name)) {
            throw ScriptValues.mismatch("The island of '" + word + "'", "a name in quotes or nearestIsland()", island);
        }
        reliedOn.add("location");
        List<NamedIsland> staged = search().scripted();
        return staged.stream()
                .filter(other -> Names.same(other.name(), name.toString()))
                .findFirst()
                .orElseThrow(() -> new BadInputException("This scene has no island '" + name + "' yet."
                        + Spelling.suggestion(
                                name.toString(),
                                staged.stream().map(NamedIsland::name).toList())
                        + " Stage it above this line."));
    }

    /** Returns the terrain of the scene so far. It spawns no actor, as one may be mounted on another that follows. */
    private TerrainQuery terrain() {
        return new SceneEnvironment(scene.get(), run.settings().seed()).terrain();
    }

    /** Returns the direction to the sun at the scene's start, or at the shot's start in a shared scene. */
    Vec3 sun() {
        reliedOn.addAll(List.of("time", "sun"));
        WorldScene now = scene.get();
        return now.sunAndMoon().sunAt(from.seconds(), now.start().plus(from).seconds());
    }

    /** Returns the direction to the natural sun at a time of day, or at a storm's time. */
    static Vec3 sunAt(@Nullable Object time) {
        return Sun.directionAt(
                (time instanceof StormPlace storm ? storm.moment() : ScriptValues.timeOfDay(time)).seconds());
    }

    private WorldSearch search() {
        return WorldSearch.of(run.settings().seed(), scene.get());
    }

    /** Returns the search's centre. It adds no dependency on {@code location}, so the result may be used to set it. */
    private Vec2 near(Arguments arguments) {
        Supplier<Vec2> originM = () -> scene.get().locationM();
        return arguments
                .optional("near", (subject, value) -> worldM(subject, value, originM))
                .orElseGet(originM);
    }

    /** Returns the world position of a query result, or of a position relative to an origin. */
    private static Vec2 worldM(String subject, @Nullable Object place, Supplier<Vec2> originM) {
        return place instanceof QueryPlace found
                ? found.worldM().flat()
                : originM.get().plus(ScriptValues.position(subject, place).flat());
    }

    private static Optional<Double> within(Arguments arguments, double maxM) {
        return arguments.optional("within", (subject, value) -> {
            double metres = ScriptValues.number(subject, value, Measure.LENGTH);
            if (metres <= 0 || metres > maxM) {
                throw ScriptValues.mismatch(
                        subject, "more than 0 and at most " + Limit.format(maxM / 1000) + ".km", value);
            }
            return metres;
        });
    }

    private Vec2 originM() {
        reliedOn.add("location");
        return scene.get().locationM();
    }
}
