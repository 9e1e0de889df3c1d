package spindrift.farm.node;

import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;
import spindrift.engine.error.BadInputException;
import spindrift.engine.error.MachineException;
import spindrift.engine.gl.Device;
import spindrift.farm.job.Interrupts;
import spindrift.farm.line.Faults;
import spindrift.farm.line.Renderer;
import spindrift.farm.line.Trial;
import spindrift.terrain.cook.CookWatcher;

/** The one thread that holds a node's device, and does one task at a time. */
final class Slot implements AutoCloseable {
    private static final Duration BEAT = Duration.ofMillis(500);

    /** Work for the slot. */
    @FunctionalInterface
    interface Task<T> {
        /** {@code advance} is told of each step, and throws if the task is no longer wanted. */
        T run(Renderer renderer, Consumer<String> advance);
    }

    private final ExecutorService thread = Executors.newSingleThreadExecutor(work -> {
        // A driver that hangs must not keep the process alive.
        Thread slot = new Thread(work, "device");
        slot.setDaemon(true);
        return slot;
    });
    private final Function<CookWatcher, Renderer> opener;
    private final Consumer<String> broken;
    private final Device device;
    private @Nullable Renderer renderer;
    private volatile long advancedNanos;
    private volatile String doing = "";

    /** {@code broken} is told why, if the device can do no more. */
    Slot(Function<CookWatcher, Renderer> opener, Consumer<String> broken) {
        this.opener = opener;
        this.broken = broken;
        try {
            device = await(thread.submit(() -> opened().device()), () -> {});
        } catch (RuntimeException e) {
            thread.shutdown();
            throw e;
        }
    }

    Device device() {
        return device;
    }

    /** The latest step of the latest task. */
    String doing() {
        return doing;
    }

    private Renderer opened() {
        if (renderer == null) {
            renderer = opener.apply(spec -> share -> advancedNanos = System.nanoTime());
        }
        return renderer;
    }

    /**
     * Waits for a task, and calls {@code heartbeat} on a timer for as long as it advances. If that throws, the task stops at
     * its next step.
     */
    <T> T run(String firstStep, Task<T> task, Duration stall, Consumer<String> heartbeat) {
        AtomicBoolean unwanted = new AtomicBoolean();
        Consumer<String> advance = step -> {
            if (unwanted.get()) {
                throw new CancellationException();
            }
            doing = step;
            advancedNanos = System.nanoTime();
        };
        advance.accept(firstStep);
        heartbeat.accept(firstStep);
        Future<T> result = thread.submit(() -> tested(task, advance));
        try {
            return await(result, stallWatch(stall, () -> heartbeat.accept(doing)));
        } finally {
            unwanted.set(true);
        }
    }

    /** Time is counted in beats, so a process that was stopped for a while does not blame its device. */
    private Runnable stallWatch(Duration stall, Runnable heartbeat) {
        AtomicLong seen = new AtomicLong();
        AtomicLong idleBeats = new AtomicLong();
        return () -> {
            long latest = advancedNanos;
            idleBeats.set(seen.getAndSet(latest) == latest ? idleBeats.get() + 1 : 0);
            if (BEAT.multipliedBy(idleBeats.get()).compareTo(stall) >= 0) {
                String why = "Its device made no progress for " + stall.toSeconds() + " s.";
                broken.accept(why);
                throw new MachineException(why);
            }
            heartbeat.run();
        };
    }

    /** After a fault the device is opened afresh, and must draw a frame that is known to be easy. */
    private <T> T tested(Task<T> task, Consumer<String> advance) {
        try {
            return task.run(opened(), advance);
        } catch (BadInputException | CancellationException e) {
            throw e;
        } catch (RuntimeException | OutOfMemoryError e) {
            try {
                shut();
                if (!opened().device().kind().equals(device.kind())) {
                    throw new MachineException("It is now " + opened().device().kind() + ".");
                }
                Trial.draw(opened());
            } catch (RuntimeException | OutOfMemoryError again) {
                broken.accept("Its device cannot draw a trial frame. " + Faults.describe(again));
            }
            throw e;
        }
    }

    private static <T> T await(Future<T> result, Runnable beat) {
        while (true) {
            try {
                return result.get(BEAT.toMillis(), TimeUnit.MILLISECONDS);
            } catch (TimeoutException e) {
                beat.run();
            } catch (InterruptedException e) {
                throw Interrupts.stopped();
            } catch (ExecutionException e) {
                Throwable cause = Objects.requireNonNullElse(e.getCause(), e);
                throw cause instanceof RuntimeException fault ? fault : new MachineException(Faults.describe(cause), e);
            }
        }
    }

    private void shut() {
        Renderer old = renderer;
        renderer = null;
        if (old != null) {
            old.close();
        }
    }

    /** A frame in hand is not waited for long. */
    @Override
    public void close() {
        CompletableFuture.runAsync(this::shut, thread)
                .exceptionally(unreported -> null)
                .completeOnTimeout(null, 1, TimeUnit.SECONDS)
                .join();
        thread.shutdown();
    }
}
