package spindrift.studio.preview;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.games.protocol.Drawing;
import spindrift.games.protocol.GameReply;
import spindrift.games.session.GameHost;
import spindrift.games.session.GameSession;
import spindrift.games.survey.GameEngines;
import spindrift.games.take.GameEvent;
import spindrift.games.take.InputFile;
import spindrift.games.take.Take;

/**
 * Runs a take in real time with a player's inputs, and keeps them. They reach the game as they will in a render.
 *
 * <p>When drawing is too slow, only some ticks are shown. If the game cannot keep up even so, it runs in slow motion.
 */
public final class Recorder {
    /** The most ticks in a row that are not shown. */
    private static final int MAX_SKIPPED = 7;

    /** A picture of the game, and its tick. */
    record LivePicture(long tick, Frame frame) {}

    private final Take take;
    private final FrameSize size;
    private final GameHost host;
    private final List<GameEvent> waiting = new ArrayList<>();
    private final List<GameEvent> played = new ArrayList<>();
    private Optional<LivePicture> picture = Optional.empty();
    private boolean playing;
    private boolean finished;
    private long ticks;

    /** Creates a recorder. The player takes the place of the take's inputs, and its calls stay. */
    public Recorder(Take take, FrameSize size, GameHost host) {
        this.take = take.withEvents(take.events().stream()
                .filter(event -> event.type() == GameEvent.EventType.CALL)
                .toList());
        this.size = size;
        this.host = host;
    }

    int tickRate() {
        return take.tickRate();
    }

    /**
     * Runs the game on this thread until the player finishes. {@code onReady} runs once it has a picture.
     *
     * @param save gets the recording after each tick in which a key or a button changed, so that neither Ctrl-C nor a crash
     *     loses it, and at the end. It gets none if nothing was pressed
     */
    public void play(Runnable onReady, Consumer<InputFile.Recording> save) {
        try (GameSession session = GameEngines.start(take, size, false, host)) {
            step(session, true, save);
            onReady.run();
            long tickNs = TimeUnit.SECONDS.toNanos(1) / take.tickRate();
            long dueNs = System.nanoTime();
            for (int skipped = 0; awaitPlaying(); ) {
                dueNs = Math.max(dueNs + tickNs, System.nanoTime() - MAX_SKIPPED * tickNs);
                long earlyNs = dueNs - System.nanoTime();
                TimeUnit.NANOSECONDS.sleep(earlyNs);
                skipped = earlyNs > -tickNs || skipped == MAX_SKIPPED ? 0 : skipped + 1;
                step(session, skipped == 0, save);
            }
            if (hasPresses()) {
                save.accept(recording());
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        } finally {
            finish();
        }
    }

    private void step(GameSession session, boolean shown, Consumer<InputFile.Recording> save) {
        List<GameEvent> inputs = takeWaiting();
        if (inputs.stream().anyMatch(event -> event.type() != GameEvent.EventType.POINTER) && hasPresses()) {
            save.accept(recording());
        }
        GameReply reply = session.step(shown ? Drawing.SHOW : Drawing.SKIP, Optional.empty(), inputs);
        if (shown) {
            publish(new LivePicture(session.tick(), session.frameOf(reply)));
        }
    }

    /** Takes the inputs for the next tick. A key changes at most once in a tick, so that a game sees the shortest tap. */
    private synchronized List<GameEvent> takeWaiting() {
        List<GameEvent> now = new ArrayList<>();
        Set<String> changed = new HashSet<>();
        while (!waiting.isEmpty()
                && (waiting.get(0).type() == GameEvent.EventType.POINTER
                        || changed.add(waiting.get(0).name()))) {
            now.add(waiting.remove(0).at(ticks));
        }
        ticks++;
        played.addAll(now);
        return now;
    }

    private synchronized boolean awaitPlaying() throws InterruptedException {
        while (!playing && !finished) {
            wait();
        }
        return !finished || !waiting.isEmpty();
    }

    private synchronized void publish(LivePicture latest) {
        picture = Optional.of(latest);
        notifyAll();
    }

    /** Takes inputs from the page. The game runs only while the page says that it is being played. */
    synchronized void accept(List<GameEvent> events, boolean isPlaying) {
        if (!finished) {
            waiting.addAll(events);
            playing = isPlaying;
            notifyAll();
        }
    }

    synchronized void finish() {
        finished = true;
        notifyAll();
    }

    /** Waits for a picture after a tick. There is none once the recording has ended. */
    synchronized Optional<LivePicture> pictureAfter(long tick) throws InterruptedException {
        while (!finished && picture.filter(latest -> latest.tick() > tick).isEmpty()) {
            wait();
        }
        return picture.filter(latest -> !finished);
    }

    /** Returns whether any key or button has been pressed, without which there is nothing worth keeping. */
    public synchronized boolean hasPresses() {
        return played.stream().anyMatch(event -> event.type() == GameEvent.EventType.PRESS);
    }

    public synchronized long ticks() {
        return ticks;
    }

    public synchronized InputFile.Recording recording() {
        return new InputFile.Recording(take.tickRate(), List.copyOf(played));
    }
}
