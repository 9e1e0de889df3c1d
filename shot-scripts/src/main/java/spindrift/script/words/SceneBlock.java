package spindrift.script.words;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.Multiset;
import groovy.lang.Closure;
import groovy.lang.DelegatesTo;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Stream;
import spindrift.actors.EntityTypes;
import spindrift.actors.entity.Entity;
import spindrift.actors.entity.EntityType;
import spindrift.core.curve.Curve;
import spindrift.core.error.BadInputException;
import spindrift.core.ground.Clearing;
import spindrift.core.limit.Limit;
import spindrift.core.limit.Names;
import spindrift.core.math.Measure;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.script.value.Arguments;
import spindrift.script.value.QueryPlace;
import spindrift.script.value.ScriptValues;
import spindrift.script.value.SourceLocation;
import spindrift.script.value.StormPlace;
import spindrift.world.query.WorldTime;
import spindrift.world.scene.HeldStrike;
import spindrift.world.scene.IslandPlacement;
import spindrift.world.scene.StrikeSpec;
import spindrift.world.scene.SunMoonSpec;
import spindrift.world.scene.WeatherLimits;
import spindrift.world.scene.WeatherSpec;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneCarryOver;
import spindrift.world.state.SceneIslands;

/** The words of a scene. */
public sealed class SceneBlock extends Block permits ShotBlock {
    private static final Limit CLEARING_RADIUS = new Limit("A clearing's radius", 1, 2000, " m");
    private static final double DEFAULT_CLEARING_M = 20;
    private static final int MAX_CLEARINGS = 1000;

    private final List<StrikeSpec> strikes = new ArrayList<>();
    private final List<HeldStrike> heldStrikes = new ArrayList<>();
    private final List<IslandPlacement> islands = new ArrayList<>();
    private final List<Entity> entities = new ArrayList<>();
    private final List<Clearing> clearings = new ArrayList<>();
    private final Set<String> entityNames = new HashSet<>();
    private final Multiset<String> wordCounts = HashMultiset.create();
    private Time start = Time.ofSeconds(WorldTime.DAY_S / 2.0);
    private Vec2 locationM = Vec2.ZERO;
    private WeatherSpec weather = WeatherSpec.NATURAL;
    private Optional<SunMoonSpec.SkyPosition> sun = Optional.empty();
    private Optional<SunMoonSpec.SkyPosition> moon = Optional.empty();
    private Optional<Curve> moonPhase = Optional.empty();

    /** The scene that this one goes on from, as it is at this one's start. */
    private Optional<WorldScene> carried = Optional.empty();

    SceneBlock() {}

    /** Creates a block whose words change a scene that has been carried over from an earlier one. */
    SceneBlock(WorldScene earlier) {
        carried = Optional.of(earlier);
        start = earlier.start();
        locationM = earlier.locationM();
        weather = earlier.weather();
        sun = earlier.sunAndMoon().sun();
        moon = earlier.sunAndMoon().moon();
        moonPhase = earlier.sunAndMoon().moonPhase();
    }

    /** Sets the world's clock at the scene's start. */
    @Word("time '16:30'")
    public void time(Object clock) {
        time(Map.of(), clock);
    }

    /** Sets the world's clock at the scene's start, on a {@code day:}. */
    @Word("time '04:30:02.5', day: 3")
    public void time(Map<String, ?> named, Object clock) {
        requireOwnScene("time");
        once("time");
        Evaluation.current().queries().requireUnused("time");
        long day = new Arguments("time", named, "day")
                .optional("day", ScriptValues::whole)
                .orElse(carried.map(earlier -> (long) Math.floor(earlier.start().seconds() / WorldTime.DAY_S))
                        .orElse(0L));
        start = Time.ofSeconds(WeatherLimits.DAY.check((double) day) * WorldTime.DAY_S)
                .plus(ScriptValues.timeOfDay(clock));
    }

    /** Starts the scene at the day and time of a storm that a query found. */
    @Word("time nextStorm()")
    public void time(StormPlace storm) {
        time(Map.of("day", storm.getDay()), storm.getTime());
    }

    /** Puts the scene's origin at a place that a query found. */
    @Word("location nearestIsland()")
    public void location(QueryPlace place) {
        location(place.getWorld());
    }

    /** Sets the world x and z of the scene's origin. */
    @Word("location 12.km, -4.km")
    public void location(Object x, Object z) {
        location(Arrays.asList(x, z));
    }

    /** Sets the world x and z of the scene's origin. */
    @Word("location([-12.km, 4.km])")
    public void location(List<?> position) {
        requireOwnScene("location");
        once("location");
        Evaluation.current().queries().requireUnused("location");
        locationM = ScriptValues.seaPosition("The location", position);
        if (carried.isPresent()) {
            if (!entities.isEmpty() || !weather.equals(carried.get().weather())) {
                throw new BadInputException(
                        "In a scene that goes on from another, 'location' comes before the weather and the actors. Move it to the top of the scene.");
            }
            carried = Optional.of(SceneCarryOver.withOrigin(
                    carried.get(), Evaluation.current().settings().seed(), locationM));
            weather = carried.get().weather();
        }
    }

    /** Sets the weather. Anything not stated is fair, or goes on from the scene before. */
    @Word("weather { wind 10, from: 250; clouds 0.35 }")
    public void weather(@DelegatesTo(WeatherBlock.class) Closure<?> body) {
        weather(Map.of(), body);
    }

    /** Sets the weather over a {@code base:}, which is {@code 'fair'} or the world's own, {@code 'natural'}. */
    @Word("weather(base: 'natural') { fog 0 }")
    public void weather(Map<String, ?> named, @DelegatesTo(WeatherBlock.class) Closure<?> body) {
        requireOwnScene("weather");
        once("weather");
        WeatherSpec base = new Arguments("weather", named, "base")
                .optional("base", SceneBlock::base)
                .orElse(carried.map(WorldScene::weather).orElse(WeatherSpec.FAIR));
        WeatherBlock block = Evaluation.current().scope().runBlock(new WeatherBlock(base), body);
        weather = block.toWeather();
    }

    private static WeatherSpec base(String subject, Object value) {
        return switch (ScriptValues.text(subject, value)) {
            case "fair" -> WeatherSpec.FAIR;
            case "natural" -> WeatherSpec.NATURAL;
            default -> throw ScriptValues.mismatch(subject, "'fair' or 'natural'", value);
        };
    }

    /** Holds the sun at a {@code bearing:} and an {@code elevation:}, whatever the time. */
    @Word("sun bearing: 250, elevation: 8")
    public void sun(Map<String, ?> named) {
        requireOwnScene("sun");
        once("sun");
        Evaluation.current().queries().requireUnused("sun");
        sun = Optional.of(placement(new Arguments("sun", named, "bearing", "elevation")));
    }

    /** Sets the moon's {@code phase:}, or holds it at a {@code bearing:} and an {@code elevation:}, or both. */
    @Word("moon phase: 0.5, bearing: 100, elevation: 12")
    public void moon(Map<String, ?> named) {
        requireOwnScene("moon");
        once("moon");
        Arguments arguments = new Arguments("moon", named, "phase", "bearing", "elevation");
        moonPhase = arguments
                .curve("phase", Measure.PLAIN, WeatherLimits.MOON_PHASE)
                .or(() -> moonPhase);
        if (named.containsKey("bearing") || named.containsKey("elevation")) {
            moon = Optional.of(placement(arguments));
        }
    }

    private static SunMoonSpec.SkyPosition placement(Arguments arguments) {
        return new SunMoonSpec.SkyPosition(
                arguments.requiredCurve("bearing", Measure.ANGLE, Limit.BEARING).unwrappedDegrees(),
                arguments.requiredCurve("elevation", Measure.ANGLE, WeatherLimits.ELEVATION));
    }

    /** Places a plain island at the scene's origin. */
    @Word("island 'home'")
    public void island(Object name) {
        island(Map.of(), name);
    }

    /** Places an island, from a {@code recipe:} or from a {@code heightmap:}. */
    @Word("island 'cove', recipe: 'crescent', biome: 'tropical', seed: 3, at: [0, -900], radius: 350")
    public void island(Map<String, ?> named, Object name) {
        requireOwnScene("island");
        IslandPlacement island = IslandWord.read(ScriptValues.text("An island's name", name), named);
        if (islands.stream().anyMatch(other -> Names.same(other.name(), island.name()))) {
            throw new BadInputException("Two islands in this scene are named '" + island.name() + "'. Rename one.");
        }
        islands.add(island);
    }

    /** Clears the plants and loose rocks from a circle of land, and with {@code level:} levels it. */
    @Word("clearing at: [40, -300], radius: 20, level: true")
    public void clearing(Map<String, ?> named) {
        requireOwnScene("clearing");
        countUse("clearing", MAX_CLEARINGS);
        Arguments arguments = new Arguments("clearing", named, "at", "radius", "level");
        boolean level = arguments.optional("level", ScriptValues::bool).orElse(false);
        Clearing clearing = new Clearing(
                arguments.required("at", ScriptValues::seaPosition),
                arguments.number("radius", Measure.LENGTH, CLEARING_RADIUS).orElse(DEFAULT_CLEARING_M),
                level ? Clearing.ClearingKind.LEVEL : Clearing.ClearingKind.BARE);
        clearings.add(clearing);
        Evaluation run = Evaluation.current();
        run.checkFilm(film -> WorldScene.allOf(film).stream()
                .filter(scene -> scene.clearings().contains(clearing)
                        && !new SceneIslands(scene, film.seed()).anyUnder(clearing))
                .forEach(scene -> run.warn("The clearing at ["
                        + Limit.format(clearing.centreM().x()) + ", "
                        + Limit.format(clearing.centreM().z()) + "] is in the open sea, so it clears nothing.")));
    }

    private void countUse(String word, int limit) {
        wordCounts.add(word);
        if (wordCounts.count(word) > limit) {
            throw new BadInputException("A scene can use '" + word + "' at most " + limit
                    + " times. Add fewer, or share them out among scenes.");
        }
    }

    /** Adds an entity by the word of one of {@link EntityTypes}. */
    @Override
    void invokeDeclared(String word, Object[] arguments) {
        requireOwnScene(word);
        EntityType type = EntityTypes.forWord(word).orElseThrow();
        countUse(word, type.maxPerScene());
        List<GroovyWordCall.SceneCheck> checks = new ArrayList<>();
        List<SourceLocation> spawnLines = new ArrayList<>();
        GroovyWordCall call = new GroovyWordCall(
                new GroovyWordCall.EntityContext(
                        type, allIslands(), carriedOver(WorldScene::entities), checks, spawnLines),
                this,
                word,
                arguments);
        Entity entity = type.parser().apply(call);
        call.requireAllRead();
        if (!entityNames.add(Names.normalised(entity.name()))) {
            throw new BadInputException("Two actors are named '" + entity.name() + "'. Rename one.");
        }
        entities.add(entity);
        spawnLines.forEach(line -> Evaluation.current().spawnChecks().add(entity, line));
        checks.forEach(check -> Evaluation.current()
                .checkFilm(film -> WorldScene.allOf(film).stream()
                        .filter(scene -> scene.entities().contains(entity))
                        .forEach(scene -> check.run(entity, film, scene))));
    }

    /** Adds lightning bolts. */
    @Word("lightning { strike at: 1.s, target: [300, -2500] }")
    public void lightning(@DelegatesTo(LightningBlock.class) Closure<?> body) {
        requireOwnScene("lightning");
        Evaluation.current().scope().runBlock(new LightningBlock(strikes::add, heldStrikes::add), body);
    }

    /** Rejects a scene's word if this block may not change the scene. */
    void requireOwnScene(String word) {}

    final WorldScene toScene(String name) {
        SunMoonSpec sunAndMoon = new SunMoonSpec(sun, moon, moonPhase);
        return new WorldScene(
                name,
                start,
                locationM,
                weather,
                sunAndMoon,
                joined(WorldScene::strikes, strikes),
                joined(WorldScene::heldStrikes, heldStrikes),
                allIslands(),
                replaced(carriedOver(WorldScene::entities), entities, Entity::name),
                joined(WorldScene::clearings, clearings));
    }

    private List<IslandPlacement> allIslands() {
        return replaced(carriedOver(WorldScene::islands), islands, IslandPlacement::name);
    }

    private <T> List<T> carriedOver(Function<WorldScene, List<T>> part) {
        return carried.map(part).orElse(List.of());
    }

    private <T> List<T> joined(Function<WorldScene, List<T>> part, List<T> own) {
        return Stream.concat(carriedOver(part).stream(), own.stream()).toList();
    }

    /** Returns the earlier items and then the new ones. One that has an earlier one's name takes its place. */
    private static <T> List<T> replaced(List<T> earlier, List<T> own, Function<T, String> nameOf) {
        Map<String, T> byName = new LinkedHashMap<>();
        Stream.concat(earlier.stream(), own.stream())
                .forEach(item -> byName.put(Names.normalised(nameOf.apply(item)), item));
        return List.copyOf(byName.values());
    }
}
