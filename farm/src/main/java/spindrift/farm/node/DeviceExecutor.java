package spindrift.farm.node;

import io.temporal.client.ActivityCompletionException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;
import spindrift.core.device.Device;
import spindrift.core.error.MachineException;
import spindrift.core.task.DaemonThreads;
import spindrift.core.task.TaskListener;
import spindrift.farm.job.StallTimeout;
import spindrift.film.source.DeviceSelfTest;
import spindrift.film.source.FrameRenderer;
import spindrift.film.source.FrameSourceType;

/**
 * Owns a node's renderer on a dedicated thread, and runs one task at a time there. A hung thread is replaced. One
 * renderer is open at a time, for the frame source that was last needed.
 */
final class DeviceExecutor implements AutoCloseable {
    /** The most hung threads before the node gives up, since they cannot be killed and keep their memory. */
    private static final int MAX_HUNG = 2;

    private static final int GAME_IDLE_S = 10;

    /** Work to run on the device thread. */
    @FunctionalInterface
    interface Task<T> {
        /** Does the work. Call {@code advance} at each step; it throws if the task has been abandoned. */
        T run(Function<FrameSourceType, FrameRenderer> renderers, Consumer<String> advance);
    }

    private final class DeviceThread {
        private final ScheduledExecutorService executor = DaemonThreads.executor("device");
        private final AtomicLong steps = new AtomicLong();
        private @Nullable FrameRenderer renderer;
        private @Nullable FrameSourceType openSource;

        FrameRenderer rendererFor(FrameSourceType source) {
            if (renderer == null || !source.equals(openSource)) {
                closeRenderer();
                TaskListener tasks = TaskListener.withWarnings(
                        name -> setup.tasks().begin(name).andThen(share -> steps.incrementAndGet()),
                        setup.tasks()::warn);
                renderer = source.openRenderer(setup.device(), cacheFolder, tasks);
                openSource = source;
            }
            Device device = renderer.device();
            if (setup.sources().contains(source)
                    && !devices.computeIfAbsent(source, unseen -> device).kind().equals(device.kind())) {
                throw new MachineException("It is now " + device.kind() + ".");
            }
            return renderer;
        }

        void closeRenderer() {
            FrameRenderer old = renderer;
            renderer = null;
            if (old != null) {
                old.close();
            }
        }

        /** Closes a renderer that keeps games alive, unless another task starts soon. */
        @SuppressWarnings("FutureReturnValueIgnored") // A renderer that cannot close is opened again all the same.
        void closeGamesWhenIdle() {
            long stepsNow = steps.get();
            if (executor.isShutdown()) {
                return;
            }
            executor.schedule(
                    () -> {
                        if (steps.get() == stepsNow
                                && openSource != null
                                && openSource.parts().stream().anyMatch(FrameSourceType::runsUserCode)) {
                            closeRenderer();
                        }
                    },
                    GAME_IDLE_S,
                    TimeUnit.SECONDS);
        }

        /** Shuts the thread down, and closes the renderer when the current task ends. */
        CompletableFuture<Void> retire() {
            CompletableFuture<Void> closed = CompletableFuture.runAsync(this::closeRenderer, executor);
            executor.shutdown();
            return closed.exceptionally(unreported -> null);
        }
    }

    private final FarmNode.Setup setup;
    private final Path cacheFolder;
    private final Map<FrameSourceType, Device> devices = new ConcurrentHashMap<>();
    private final List<CompletableFuture<Void>> hung = new ArrayList<>();
    private volatile DeviceThread thread = new DeviceThread();
    private volatile String currentStep = "";

    /** Opens the device, and throws unless it passes the self-test of each source. */
    DeviceExecutor(FarmNode.Setup setup, Path cacheFolder) {
        this.setup = setup;
        this.cacheFolder = cacheFolder;
        try {
            selfTest(StallTimeout.MINIMUM, () -> {});
        } catch (RuntimeException e) {
            close();
            throw e instanceof Watchdog.StalledException ? new MachineException(cannotDraw(e), e) : e;
        }
    }

    /** Returns the device that one of the node's sources renders on. */
    Device deviceOf(FrameSourceType source) {
        return Objects.requireNonNull(devices.get(source));
    }

    /** Returns the latest step of the latest task. */
    String currentStep() {
        return currentStep;
    }

    /** Runs a task, calling {@code tick} on a timer. If that throws, the task stops at its next step. */
    <T> T run(String firstStep, Task<T> task, Supplier<Duration> stall, Runnable tick) {
        DeviceThread own = thread;
        AtomicBoolean abandoned = new AtomicBoolean();
        Consumer<String> advance = step -> {
            if (abandoned.get()) {
                throw new CancellationException();
            }
            currentStep = step;
            own.steps.incrementAndGet();
        };
        advance.accept(firstStep);
        try {
            return await(
                    own,
                    own.executor.submit(() -> {
                        try {
                            return task.run(own::rendererFor, advance);
                        } finally {
                            own.closeGamesWhenIdle();
                        }
                    }),
                    stall,
                    tick);
        } finally {
            abandoned.set(true);
        }
    }

    private <T> T await(DeviceThread own, Future<T> result, Supplier<Duration> stall, Runnable tick) {
        try {
            return Watchdog.await(result, own.steps::get, stall, tick);
        } catch (Watchdog.StalledException e) {
            result.cancel(true);
            thread = new DeviceThread();
            hung.add(own.retire());
            throw e;
        }
    }

    /** Reopens the device and runs its self-test. Returns the reason if the device is unusable. */
    Optional<String> checkDevice(Duration stall, Runnable tick) {
        hung.removeIf(Future::isDone);
        if (hung.size() > MAX_HUNG) {
            return Optional.of("Its device has hung " + hung.size() + " times.");
        }
        try {
            selfTest(stall, tick);
            return Optional.empty();
        } catch (CancellationException | ActivityCompletionException e) {
            throw e;
        } catch (RuntimeException e) {
            return Optional.of(cannotDraw(e));
        }
    }

    private void selfTest(Duration stall, Runnable tick) {
        DeviceThread own = thread;
        Future<?> test = own.executor.submit(() -> {
            own.closeRenderer();
            setup.sources().forEach(source -> DeviceSelfTest.run(source, own.rendererFor(source)));
        });
        await(own, test, () -> stall, tick);
    }

    private static String cannotDraw(RuntimeException fault) {
        return "Its device cannot draw a test frame. " + Watchdog.describe(fault);
    }

    /** Closes the device, waiting at most a second for the current frame. */
    @Override
    public void close() {
        if (!thread.executor.isShutdown()) {
            thread.retire().completeOnTimeout(null, 1, TimeUnit.SECONDS).join();
        }
    }
}
