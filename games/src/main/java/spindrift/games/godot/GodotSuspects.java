package spindrift.games.godot;

import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import spindrift.games.protocol.GameObject;
import spindrift.games.take.Game;
import spindrift.games.take.GameFile;

/** Searches a Godot project for what the adapter cannot make repeat. */
final class GodotSuspects {
    private record SuspectCall(Pattern code, String cause) {}

    private static final List<SuspectCall> CALLS = List.of(
            suspect(
                    "\\b(Thread\\.new|WorkerThreadPool|Task\\.Run)\\b",
                    "uses a thread, which finishes at a different tick in each run. Wait for it in the tick that starts it."),
            suspect(
                    "\\bload_threaded_(request|get_status)\\b",
                    "loads in the background, which finishes at a different tick in each run. Use load()."),
            suspect(
                    "\\bCrypto\\.new\\b|generate_random_bytes|get_entropy|get_process_id|generate_scene_unique_id",
                    "takes random numbers from the system. Use randi(), which is seeded."),
            suspect(
                    "get_\\w+_from_system|get_ticks_[mu]sec|GetTicks[MU]sec|DateTime\\.(Utc)?Now|Stopwatch|get_frames_per_second|\\bPerformance\\.",
                    "reads the wall clock. Add up delta in its place."),
            suspect(
                    "\\b[Rr]andomize\\(|new (Random|RandomNumberGenerator)\\(\\)|RandomNumberGenerator\\.new",
                    "seeds a generator from the clock. Seed it with randi()."),
            suspect(
                    "\\b(HTTPRequest|HTTPClient|ENetMultiplayerPeer|WebSocketPeer|StreamPeerTCP)\\b",
                    "uses the network. Film it in an offline mode."),
            suspect(
                    "\\bNavigation(Agent|Region)[23]D\\b|\\bNoiseTexture[23]D\\b",
                    "uses a class that Godot updates on a thread. Give it time to finish before tick 0, with 'ready'."));

    private GodotSuspects() {}

    private static SuspectCall suspect(String code, String cause) {
        return new SuspectCall(Pattern.compile("^[^#]*?(?:" + code + ")"), cause);
    }

    /** Returns a sentence for each suspect line, with those in the scripts of the given objects first. */
    static List<String> in(Game game, List<GameObject> objects) {
        Set<String> scripts =
                objects.stream().flatMap(object -> object.script().stream()).collect(Collectors.toSet());
        Map<String, GameFile> asRun = new LinkedHashMap<>();
        Stream.concat(game.files().stream(), GdScriptShims.redirect(game.files()).stream())
                .forEach(file -> asRun.put(file.path(), file));
        return asRun.values().stream()
                .filter(file -> List.of("gd", "cs", "tscn", "tres").contains(file.extension()))
                .sorted(Comparator.comparing(file -> !scripts.contains("res://" + file.path())))
                .flatMap(GodotSuspects::in)
                .toList();
    }

    private static Stream<String> in(GameFile file) {
        List<String> lines = file.rawText()
                .lines()
                .map(line -> line.replaceAll("shims\\.gd\"\\)\\.\\w+", ""))
                .toList();
        return CALLS.stream()
                .flatMap(call -> IntStream.range(0, lines.size())
                        .filter(index -> call.code().matcher(lines.get(index)).find())
                        .limit(1)
                        .mapToObj(index -> file.path() + ":" + (index + 1) + " " + call.cause()));
    }
}
