package spindrift.world.scene;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.actors.EntityTypes;
import spindrift.actors.entity.Entity;
import spindrift.core.digest.Default;
import spindrift.core.error.BadInputException;
import spindrift.core.ground.Clearing;
import spindrift.core.limit.Names;
import spindrift.core.math.Vec2;
import spindrift.core.time.Time;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.terrain.island.Island;

/**
 * A scene of the built-in world: its place, time, weather, islands and actors. Times count from its start.
 *
 * @param start the world's clock at the scene's start, from midnight of day 0
 * @param locationM world position of the origin that other positions are relative to
 * @param clearings those that the script asks for. Entities may add others
 */
@JsonTypeName("world")
public record WorldScene(
        @JsonProperty("name") String name,
        @JsonProperty("start") Time start,
        @JsonProperty("locationM") Vec2 locationM,
        @JsonProperty("weather") WeatherSpec weather,
        @JsonProperty("heavens") SunMoonSpec sunAndMoon,
        @JsonProperty("strikes") List<StrikeSpec> strikes,
        @JsonProperty("latches") List<HeldStrike> heldStrikes,
        @JsonProperty("islands") List<IslandPlacement> islands,
        @JsonProperty("entities") List<Entity> entities,
        @JsonProperty("clearings") @Default("NO_CLEARINGS") List<Clearing> clearings)
        implements Scene {
    public static final List<Clearing> NO_CLEARINGS = List.of();

    public WorldScene {
        strikes = List.copyOf(strikes);
        heldStrikes = List.copyOf(heldStrikes);
        islands = List.copyOf(islands);
        clearings = List.copyOf(clearings);
        entities = EntityTypes.inActorOrder(entities);
        Names.requireDistinct("actors", entities.stream().map(Entity::name));
    }

    public Stream<String> entityNames() {
        return entities.stream().map(Entity::name);
    }

    /** Returns those of a film's scenes that are in the built-in world. */
    public static List<WorldScene> allOf(Film film) {
        return film.scenes().stream()
                .filter(WorldScene.class::isInstance)
                .map(WorldScene::of)
                .toList();
    }

    /** Returns a scene as one of the built-in world, for a script word that works on no other. */
    public static WorldScene of(Scene scene) {
        if (scene instanceof WorldScene world) {
            return world;
        }
        throw new BadInputException(
                "This works only in the built-in world, and the scene '" + scene.name() + "' is not in it.");
    }

    /** Returns the script's name for an island, if this scene places it. */
    public Optional<String> nameOf(Island island) {
        return islands.stream()
                .filter(placement -> placement.placed(locationM).equals(island.uncleared()))
                .map(IslandPlacement::name)
                .findFirst();
    }
}
