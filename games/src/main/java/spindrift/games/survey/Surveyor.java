package spindrift.games.survey;

import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import spindrift.core.cache.BakeKey;
import spindrift.core.digest.Digest;
import spindrift.core.frame.FrameSize;
import spindrift.games.session.GameHost;
import spindrift.games.take.Game;
import spindrift.games.take.GameEvent;
import spindrift.games.take.Take;
import spindrift.games.take.TrackedObject;

/** The surveys of one script. A take runs only as far as it is asked about, and one game runs at a time. */
public final class Surveyor implements AutoCloseable {
    private record SurveyKey(
            String game,
            long seed,
            int tickRate,
            List<GameEvent> events,
            List<String> tracked,
            List<String> hidden,
            FrameSize size,
            String device) {}

    private final GameHost host;
    private final Map<String, TakeSurvey> surveys = new ConcurrentHashMap<>();

    public Surveyor(GameHost host) {
        this.host = host;
    }

    /** Returns a take's survey for a film of some size. */
    public TakeSurvey of(Take take, FrameSize filmSize) {
        FrameSize size = GameEngines.of(take.engine()).surveySize(filmSize);
        List<String> tracked =
                take.tracked().stream().map(TrackedObject::object).toList();
        String hash = Digest.of(new SurveyKey(
                take.game().contentHash(),
                take.seed(),
                take.tickRate(),
                take.events(),
                tracked,
                take.hidden(),
                size,
                GameEngines.deviceFor(take, host).kind()));
        return surveys.computeIfAbsent(
                BakeKey.of(GameEngines.class, "survey-" + hash),
                key -> new TakeSurvey(take, size, host, key, this::close));
    }

    /** Records that skipping changes a game's pixels, so that later renders with this cache draw every tick. */
    public static void forbidSkipping(Game game, GameHost host) {
        host.cache().put(skippingKey(game), new byte[1]);
    }

    static String skippingKey(Game game) {
        return BakeKey.of(GameEngines.class, "draw-every-tick-" + game.contentHash());
    }

    /** Ends any game that is running, and stores its survey. */
    @Override
    public void close() {
        surveys.values().forEach(TakeSurvey::stop);
    }
}
