package spindrift.farm.node;

import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Future;
import java.util.function.Consumer;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.task.DaemonThreads;
import spindrift.farm.render.FaultMessages;
import spindrift.farm.store.Store;

/** Tracks whether a node can use its store. Checks run on their own thread, since a dead mount blocks its caller. */
final class StoreMonitor implements AutoCloseable {
    private static final Duration TIMEOUT = Duration.ofSeconds(30);

    private final ExecutorService thread = DaemonThreads.executor("store-check");
    private final Store store;
    private final Consumer<String> failed;
    private volatile Optional<String> fault = Optional.empty();

    /** Creates a monitor. {@code failed} receives the cause whenever a check fails. */
    StoreMonitor(Store store, Consumer<String> failed) {
        this.store = store;
        this.failed = failed;
    }

    /** Returns the cause of the latest failed check, unless the store has been written to since. */
    Optional<String> fault() {
        return fault;
    }

    /** Reads the store's id, and returns {@link #fault}. {@code tick} runs while it waits. */
    Optional<String> checkMounted(Runnable tick) {
        if (fault.isEmpty()) {
            passes(store::requireMounted, tick);
        }
        return fault;
    }

    /** Also writes probe files, and clears the fault if that succeeds. */
    Optional<String> checkWritable(Runnable tick) {
        if (passes(store::requireWritable, tick)) {
            fault = Optional.empty();
        }
        return fault;
    }

    private boolean passes(Runnable test, Runnable tick) {
        Future<?> result = thread.submit(test);
        String cause;
        try {
            Watchdog.await(result, () -> 0, () -> TIMEOUT, tick);
            return true;
        } catch (Watchdog.StalledException e) {
            cause = store.root() + " has not answered for " + TIMEOUT.toSeconds() + " s.";
        } catch (BadInputException | MachineException e) {
            cause = FaultMessages.describe(e);
        } finally {
            result.cancel(false);
        }
        String message = "Its store cannot be used. " + cause;
        fault = Optional.of(message);
        failed.accept(message);
        return false;
    }

    @Override
    public void close() {
        thread.shutdownNow();
    }
}
