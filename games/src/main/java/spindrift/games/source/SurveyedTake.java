package spindrift.games.source;

import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import spindrift.core.digest.Digest;
import spindrift.games.protocol.Drawing;
import spindrift.games.take.GameEvent;
import spindrift.games.take.GameScene;
import spindrift.games.take.SurveyLog;
import spindrift.games.take.SurveyTick;
import spindrift.games.take.Take;

/** A scene's take with its survey decoded, and the hashes that its frames' states are made from. */
final class SurveyedTake {
    private record TakeIdentity(String game, long seed, int tickRate, List<String> hidden, boolean drawEveryTick) {}

    private record EventLink(String before, GameEvent event) {}

    private final GameScene scene;
    private final SurveyLog log;
    private final boolean drawEveryTick;
    private final boolean hasPast;

    /** By the tick of each event, a hash of the game and its events so far. */
    private final NavigableMap<Long, String> hashes = new TreeMap<>();

    SurveyedTake(GameScene scene) {
        this.scene = scene;
        log = SurveyLog.of(scene.survey().ticks().bytes());
        Take take = scene.take();
        drawEveryTick = take.game().drawsEveryTick()
                || scene.survey().drawEveryTick()
                || log.ever(SurveyTick.TickTrait.SKIPPING_LOSES);
        hasPast = drawEveryTick || take.game().movesCamera() || log.ever(SurveyTick.TickTrait.HAS_PAST);
        String hash = Digest.of(new TakeIdentity(
                take.game().contentHash(), take.seed(), take.tickRate(), take.hidden(), drawEveryTick));
        hashes.put(-1L, hash);
        for (GameEvent event : take.events()) {
            hash = Digest.of(new EventLink(hash, event));
            hashes.put(event.tick(), hash);
        }
    }

    GameScene scene() {
        return scene;
    }

    Take take() {
        return scene.take();
    }

    SurveyLog log() {
        return log;
    }

    /** Returns how to draw a tick that is not shown. */
    Drawing unshown() {
        return drawEveryTick ? Drawing.FULL : Drawing.SKIP;
    }

    /** Returns whether a picture depends on the cameras that earlier ticks were drawn from. */
    boolean hasPast() {
        return hasPast;
    }

    /** Returns a hash of all that decides the game's state at a tick. A later input does not change it. */
    String hashAt(long tick) {
        return Objects.requireNonNull(hashes.floorEntry(tick)).getValue();
    }

    String wholeHash() {
        return hashAt(Long.MAX_VALUE);
    }
}
