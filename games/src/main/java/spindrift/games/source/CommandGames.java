package spindrift.games.source;

import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import spindrift.core.cache.Caches;
import spindrift.core.device.Device;
import spindrift.core.frame.FrameSize;
import spindrift.film.Film;
import spindrift.film.Scene;
import spindrift.games.process.GameLog;
import spindrift.games.protocol.ReplyHead;
import spindrift.games.session.GameEngine;
import spindrift.games.session.GameHost;
import spindrift.games.session.GameSession;
import spindrift.games.survey.GameEngines;
import spindrift.games.take.EngineKind;
import spindrift.games.take.GameScene;
import spindrift.games.take.Take;

/**
 * Games that speak the protocol themselves. Only such a game knows its device, so each of a film's is started to ask.
 *
 * @param takes one take of each such game in the film, or none before a film is opened
 */
public record CommandGames(List<Take> takes) implements GameSourceType {
    private static final FrameSize PROBE_SIZE = new FrameSize(64, 64);
    private static final Function<Take, ReplyHead> GREETINGS = Caches.memoize(8, CommandGames::greetingOf);

    public CommandGames() {
        this(List.of());
    }

    @Override
    public EngineKind engine() {
        return EngineKind.COMMAND;
    }

    @Override
    public Class<? extends Scene> sceneType() {
        return GameScene.CommandScene.class;
    }

    @Override
    public GameSource open(Film film) {
        Map<String, Take> byGame = new TreeMap<>();
        for (Scene scene : film.scenes()) {
            if (scene instanceof GameScene.CommandScene own) {
                Take take = own.take();
                byGame.putIfAbsent(
                        take.game().name(),
                        new Take(take.game(), take.seed(), take.tickRate(), List.of(), List.of(), List.of()));
            }
        }
        return new GameSource(new CommandGames(List.copyOf(byGame.values())), film);
    }

    @Override
    public List<Device> devices() {
        if (takes.isEmpty()) {
            return GameSourceType.super.devices();
        }
        List<ReplyHead> greetings = takes.stream().map(GREETINGS).toList();
        String renderer =
                joined(greetings.stream().map(greeting -> greeting.device().orElse("software")));
        return List.of(GameEngine.device(
                0,
                renderer,
                joined(greetings.stream()
                        .flatMap(greeting -> Stream.concat(greeting.engine().stream(), greeting.driver().stream())))));
    }

    private static String joined(Stream<String> texts) {
        return GameLog.printable(texts.distinct().collect(Collectors.joining(", ")))
                .replace('\n', ' ');
    }

    private static ReplyHead greetingOf(Take take) {
        try (GameSession session = GameEngines.start(take, PROBE_SIZE, false, GameHost.UNCACHED)) {
            return session.greeting();
        }
    }
}
