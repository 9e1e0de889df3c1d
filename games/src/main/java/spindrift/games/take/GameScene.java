package spindrift.games.take;

import com.fasterxml.jackson.annotation.JsonProperty;
import com.fasterxml.jackson.annotation.JsonTypeName;
import spindrift.core.error.BadInputException;
import spindrift.film.Scene;

/** A scene that is a take of a game. Each engine has its own kind, since a farm node may have only some engines. */
public sealed interface GameScene extends Scene {
    Take take();

    Survey survey();

    static GameScene of(String name, Take take, Survey survey) {
        return switch (take.engine()) {
            case WEB -> new WebScene(name, take, survey);
            case GODOT -> new GodotScene(name, take, survey);
            case COMMAND -> new CommandScene(name, take, survey);
        };
    }

    private static void requireEngine(Take take, EngineKind engine) {
        if (take.engine() != engine) {
            throw new BadInputException("A scene's game is not of the scene's kind.");
        }
    }

    /** A scene of a web game. */
    @JsonTypeName("web")
    record WebScene(
            @JsonProperty("name") String name,
            @JsonProperty("take") Take take,
            @JsonProperty("survey") Survey survey) implements GameScene {
        public WebScene {
            requireEngine(take, EngineKind.WEB);
        }
    }

    /** A scene of a Godot project. */
    @JsonTypeName("godot")
    record GodotScene(
            @JsonProperty("name") String name,
            @JsonProperty("take") Take take,
            @JsonProperty("survey") Survey survey) implements GameScene {
        public GodotScene {
            requireEngine(take, EngineKind.GODOT);
        }
    }

    /** A scene of a game that speaks the protocol itself. */
    @JsonTypeName("command")
    record CommandScene(
            @JsonProperty("name") String name,
            @JsonProperty("take") Take take,
            @JsonProperty("survey") Survey survey) implements GameScene {
        public CommandScene {
            requireEngine(take, EngineKind.COMMAND);
        }
    }
}
