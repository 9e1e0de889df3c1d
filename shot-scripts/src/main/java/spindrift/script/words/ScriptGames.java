package spindrift.script.words;

import groovy.lang.Closure;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import spindrift.core.error.BadInputException;
import spindrift.core.limit.Names;
import spindrift.core.script.Spelling;
import spindrift.games.survey.Surveyor;
import spindrift.games.take.Game;

/** The games that one evaluation of a script declares, and what runs them. */
public final class ScriptGames {
    private final Map<String, Game> games = new LinkedHashMap<>();
    private final Optional<Surveyor> surveyor;
    private final Path cacheFolder;

    /** With no surveyor, the script is read only for its takes, in order to record new inputs. */
    public ScriptGames(Optional<Surveyor> surveyor, Path cacheFolder) {
        this.surveyor = surveyor;
        this.cacheFolder = cacheFolder;
    }

    boolean isRecording() {
        return surveyor.isEmpty();
    }

    Surveyor surveyor() {
        return surveyor.orElseThrow();
    }

    Path cacheFolder() {
        return cacheFolder;
    }

    List<Game> all() {
        return List.copyOf(games.values());
    }

    void declare(String name, Closure<?> body) {
        Names.check("A game's name", name);
        Names.requireDistinct("games", Stream.concat(games.keySet().stream(), Stream.of(name)));
        games.put(
                Names.normalised(name),
                Evaluation.current().scope().runBlock(new GameBlock(name), body).toGame());
    }

    Game named(String name) {
        return Optional.ofNullable(games.get(Names.normalised(name)))
                .orElseThrow(() -> new BadInputException(
                        "There is no game '" + name + "'." + Spelling.suggestion(name, games.keySet())
                                + " Declare it above its scenes: " + Vocabulary.TOP.usage("game")));
    }
}
