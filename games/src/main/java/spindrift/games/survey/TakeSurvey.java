package spindrift.games.survey;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleConsumer;
import org.jspecify.annotations.Nullable;
import spindrift.core.asset.Asset;
import spindrift.core.frame.FrameSize;
import spindrift.games.protocol.Drawing;
import spindrift.games.protocol.GameObject;
import spindrift.games.session.GameHost;
import spindrift.games.session.GameSession;
import spindrift.games.take.Survey;
import spindrift.games.take.SurveyLog;
import spindrift.games.take.SurveyTick;
import spindrift.games.take.Take;

/** One take's survey, which is read from the cache or made on demand. */
public final class TakeSurvey {
    /** So few more ticks show no progress. */
    private static final int QUICK_TICKS = 120;

    private final Take take;
    private final FrameSize size;
    private final GameHost host;
    private final String key;
    private final Runnable stopOthers;
    private final boolean drawEveryTick;
    private final List<SurveyTick> ticks = new ArrayList<>();
    private int soundRate;
    private int storedTicks;
    private @Nullable GameSession session;

    TakeSurvey(Take take, FrameSize size, GameHost host, String key, Runnable stopOthers) {
        this.take = take;
        this.size = size;
        this.host = host;
        this.key = key;
        this.stopOthers = stopOthers;
        drawEveryTick = host.cache().contains(Surveyor.skippingKey(take.game()));
        host.cache().find(key).map(SurveyLog::of).ifPresent(stored -> {
            ticks.addAll(stored.ticks());
            soundRate = stored.soundRate();
        });
        storedTicks = ticks.size();
    }

    /** Returns the ticks up to and including one. */
    public synchronized SurveyLog logTo(long lastTick) {
        if (lastTick >= ticks.size()) {
            runTo(lastTick);
        }
        return new SurveyLog(soundRate, List.copyOf(ticks.subList(0, (int) lastTick + 1)));
    }

    /** Returns what a film stores of the ticks up to and including one. */
    public Survey surveyTo(long lastTick) {
        return new Survey(size, drawEveryTick, Asset.of(logTo(lastTick).toBytes()));
    }

    /** Returns the game's objects at a tick, or at a later one if it has run further. */
    public synchronized List<GameObject> objectsAt(long tick) {
        return runTo(tick).objects();
    }

    /** Runs the game to a tick. A game that does not repeat keeps the ticks that were known, which cameras may use. */
    private GameSession runTo(long lastTick) {
        GameSession running = session;
        boolean isQuick = running != null && lastTick - running.tick() <= QUICK_TICKS;
        DoubleConsumer progress = isQuick
                ? share -> {}
                : host.tasks().begin("Running the game '" + take.game().name() + "'");
        if (running == null) {
            stopOthers.run();
            running = GameEngines.start(take, size, true, host);
            session = running;
            soundRate = running.greeting().soundRate();
        }
        while (running.tick() < lastTick) {
            SurveyTick tick = running.step(Drawing.NONE, Optional.empty()).toSurveyTick(take, size);
            if (running.tick() == ticks.size()) {
                ticks.add(tick);
            }
            progress.accept((double) running.tick() / (double) (lastTick + 1));
        }
        progress.accept(1);
        return running;
    }

    /** Ends the game. This waits for a survey in progress, so interrupt that first. */
    synchronized void stop() {
        Optional.ofNullable(session).ifPresent(GameSession::close);
        session = null;
        if (ticks.size() > storedTicks) {
            host.cache().put(key, new SurveyLog(soundRate, ticks).toBytes());
            storedTicks = ticks.size();
        }
    }
}
