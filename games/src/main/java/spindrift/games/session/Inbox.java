package spindrift.games.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.util.concurrent.Uninterruptibles;
import java.security.MessageDigest;
import java.time.Duration;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ArrayBlockingQueue;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.CancellationException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicReference;
import spindrift.core.task.DaemonThreads;
import spindrift.games.protocol.GameReply;

/** Passes a game's replies, and its first failure, from any thread to the one that runs it. */
public final class Inbox {
    private static final int POLL_MS = 20;

    /** A game that exits also closes its connection. This lets the exit code be the reason. */
    private static final int EXIT_WAIT_MS = 500;

    private final BlockingQueue<GameReply> replies = new ArrayBlockingQueue<>(1);
    private final AtomicReference<String> failure = new AtomicReference<>();
    private final String token = UUID.randomUUID().toString();

    /** Returns the secret that the game must show. */
    public String token() {
        return token;
    }

    public boolean isToken(String shown) {
        return MessageDigest.isEqual(token.getBytes(UTF_8), shown.getBytes(UTF_8));
    }

    public void deliver(GameReply reply) {
        if (!replies.offer(reply)) {
            fail("It sent a message that was not asked for. Each request gets one reply.");
        }
    }

    /** Ends the run. The reason is one or more sentences whose subject is the game. */
    public void fail(String reason) {
        failure.compareAndSet(null, reason);
    }

    /** Ends the run when a process exits. */
    public void failOnExit(Process process) {
        DaemonThreads.start("game-exit", () -> {
            int code = process.onExit().join().exitValue();
            fail(code > 128 ? "It crashed, with signal " + (code - 128) + "." : "It exited, with code " + code + ".");
        });
    }

    /** Ends the run because its connection has closed. */
    public void failOnClose() {
        Uninterruptibles.sleepUninterruptibly(Duration.ofMillis(EXIT_WAIT_MS));
        fail("It closed its connection.");
    }

    Optional<String> failure() {
        return Optional.ofNullable(failure.get());
    }

    /** Returns the next reply, or nothing if the run fails or the time passes. */
    Optional<GameReply> next(Duration limit) {
        // Counting polls leaves out any time for which the whole command was suspended.
        for (long poll = 0; poll <= limit.toMillis() / POLL_MS; poll++) {
            try {
                GameReply reply = replies.poll(POLL_MS, TimeUnit.MILLISECONDS);
                if (reply != null || failure.get() != null) {
                    return Optional.ofNullable(reply);
                }
            } catch (InterruptedException e) {
                Thread.currentThread().interrupt();
                throw new CancellationException();
            }
        }
        return Optional.empty();
    }
}
