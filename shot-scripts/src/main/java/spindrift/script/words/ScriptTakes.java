package spindrift.script.words;

import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import spindrift.core.frame.FrameSize;
import spindrift.film.Scene;
import spindrift.games.take.Take;

/** A script's takes of games, by the name of their scene or shot, and its film's size. */
public record ScriptTakes(Map<String, Take> byName, FrameSize size) {
    static ScriptTakes of(Collection<Scene> scenes, ScriptGames games, FilmSettings settings) {
        Map<String, Take> takes = new LinkedHashMap<>();
        scenes.stream()
                .filter(OpenGameScene.class::isInstance)
                .map(OpenGameScene.class::cast)
                .forEach(scene -> takes.put(scene.name().replaceFirst("^shot/", ""), scene.take()));
        games.all().stream()
                .filter(game -> takes.values().stream().map(Take::game).noneMatch(game::equals))
                .forEach(game -> takes.putIfAbsent(
                        game.name(),
                        new Take(game, settings.seed(), Take.DEFAULT_TICK_RATE, List.of(), List.of(), List.of())));
        return new ScriptTakes(takes, settings.size());
    }
}
