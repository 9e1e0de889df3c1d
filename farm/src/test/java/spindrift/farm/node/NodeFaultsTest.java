package spindrift.farm.node;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.Order;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.error.MachineException;
import spindrift.farm.client.JobStatus;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.RenderJob;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.testing.PatternJobs;
import spindrift.farm.testing.Waiting;
import spindrift.farm.workflow.Heartbeat;
import spindrift.farm.workflow.SchedulingOptions;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;
import spindrift.film.pattern.PatternSourceType;
import spindrift.film.pattern.PatternState;
import spindrift.film.pattern.RendererOverride;

/** Tests nodes whose store or device fails. The self-test's frame has seed 1, and a job's has seed 2. */
@Order(1) // Its long waits overlap other tests only if it starts early.
class NodeFaultsTest extends InProcessFarm {
    private final List<String> notes = reporter.notes();

    private void awaitNote(String text) {
        Waiting.until("a node says: " + text, () -> notes.stream().anyMatch(line -> line.contains(text)));
    }

    private FarmNode node(String name, Store mounted, Optional<Duration> stall, Consumer<PatternState> before) {
        return start(
                name, mounted, stall, new RendererOverride(new PatternSourceType(), PatternRenderer.before(before)));
    }

    private static Consumer<PatternState> inJobs(Runnable action) {
        return state -> {
            if (state.seed() == 2) {
                action.run();
            }
        };
    }

    private RenderJob job(int frames) {
        return PatternJobs.of(folder, PatternFilm.of("a", frames).seed(2), "out/#.png");
    }

    private void assertFinishes(JobId id, RenderJob job) {
        fetch(id);
        PatternJobs.assertImages(job);
    }

    private Path mount(Path target) {
        try {
            Files.deleteIfExists(folder.resolve("mount"));
            return Files.createSymbolicLink(folder.resolve("mount"), target);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** The mount changes in the middle of a frame. In the last two cases the node can still write, to the wrong place. */
    @ParameterizedTest
    @ValueSource(strings = {"nowhere", "empty", "other"})
    void aNodeThatLosesItsMountTakesNoWorkUntilItIsBackWhileTheOtherIsBusy(String wrong) throws IOException {
        Files.createDirectory(folder.resolve("empty"));
        Store.forWriting(folder.resolve("other"));
        CountDownLatch busy = new CountDownLatch(1);
        node("busy", store, Optional.empty(), inJobs(() -> Waiting.until("it is let go", () -> busy.getCount() == 0)));
        RenderJob job = job(4);
        JobId id = farm.submit(store, job, new SchedulingOptions(1, 3, "", false, 20));
        Waiting.until("it is busy", () -> !status(id).heartbeats().isEmpty());
        AtomicBoolean first = new AtomicBoolean(true);
        node("stale", Store.existing(mount(store.root())), Optional.empty(), inJobs(() -> {
            if (first.getAndSet(false)) {
                mount(folder.resolve(wrong));
            }
        }));

        awaitNote("This node takes no work for now. Its store cannot be used.");
        awaitNote("The node stale failed at");
        mount(store.root());
        Waiting.until("it has done the other chunks", () -> status(id).framesDone() == 3);
        busy.countDown();

        assertFinishes(id, job);
        // A poll that was under way as the node stopped may have brought one more chunk.
        assertThat(notes).filteredOn(line -> line.contains("failed at")).hasSizeBetween(1, 2);
    }

    @Test
    void aJobWaitsWhileTheStoreCannotBeWritten() throws IOException {
        Path blocker = Files.createFile(store.root().resolve("pictures"));
        node("one", store, Optional.empty(), state -> {});
        RenderJob job = job(2);
        JobId id = farm.submit(store, job, SchedulingOptions.DEFAULT);

        Waiting.until(
                "the cause is shown", () -> status(id).failure().orElse("").contains("Its store cannot be used."));
        Files.delete(blocker);

        assertFinishes(id, job);
    }

    @Test
    void aNodeWhoseDeviceCannotDrawNeverStarts() {
        assertThatThrownBy(() -> node("broken", store, Optional.empty(), state -> {
                    throw new MachineException("The device is gone.");
                }))
                .hasMessage("The device is gone.");
    }

    @Test
    void nodesWhoseDevicesBrokeWhileIdleUseUpNoJobsTries() {
        AtomicBoolean lost = new AtomicBoolean();
        for (int index = 0; index < 6; index++) {
            node("lost" + index, store, Optional.empty(), state -> {
                if (lost.get()) {
                    throw new MachineException("The device is gone.");
                }
            });
        }
        lost.set(true);
        RenderJob job = job(1);
        JobId id = farm.submit(store, job, SchedulingOptions.DEFAULT);
        nodes.subList(0, 6)
                .forEach(node -> assertThatThrownBy(node::await).hasMessageContaining("The device is gone."));
        node("healthy", store, Optional.empty(), state -> {});

        assertFinishes(id, job);
    }

    @Test
    void aFrameThatHangsEveryDeviceFailsItsJobAndTheNodeServesOn() {
        AtomicBoolean hangs = new AtomicBoolean(true);
        node(
                "one",
                store,
                Optional.of(Duration.ofSeconds(3)),
                inJobs(() -> Waiting.until("the end", () -> !hangs.get())));

        JobStatus failed = end(farm.submit(store, job(1), SchedulingOptions.DEFAULT));
        hangs.set(false);

        assertThat(failed.failure())
                .hasValue("The node one failed at frame 0. It made no progress for 3 s. It was tried 2 times.");
        RenderJob job = job(2);
        assertFinishes(farm.submit(store, job, SchedulingOptions.DEFAULT), job);
    }

    /** The node's first heartbeat is sent at once, and with this timeout its next is due a minute later. */
    @Test
    void aNodeHoldsItsHeartbeatsBackButLearnsOfACancelFromTheStore() {
        AtomicInteger drawn = new AtomicInteger();
        node("one", store, Optional.empty(), inJobs(() -> {
            drawn.incrementAndGet();
            Interrupts.sleep(Duration.ofMillis(200));
        }));
        JobId id = farm.submit(store, job(100), new SchedulingOptions(100, 3, "", false, 600));
        Waiting.until("it has drawn for 3 s", () -> drawn.get() > 15);

        assertThat(status(id).heartbeats()).containsExactly(new Heartbeat("one", "the start of a chunk"));
        farm.cancel(id);
        store.job(id).markEnded();

        awaitNote("Dropped frame");
        assertThat(drawn).hasValueLessThan(100);
    }
}
