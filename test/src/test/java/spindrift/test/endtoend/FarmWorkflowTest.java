package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.temporal.activity.Activity;
import io.temporal.worker.Worker;
import java.io.IOException;
import java.nio.file.Files;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Function;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import spindrift.core.build.CodeHash;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.task.TaskListener;
import spindrift.encoder.image.ImageFormat;
import spindrift.encoder.output.OutputPattern;
import spindrift.farm.artifact.Manifest;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.job.Interrupts;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.local.LocalJob;
import spindrift.farm.local.LocalOptions;
import spindrift.farm.local.TaskRunner;
import spindrift.farm.node.FarmNode;
import spindrift.farm.store.JobId;
import spindrift.farm.store.JobResult;
import spindrift.farm.store.ResultFetcher;
import spindrift.farm.store.Store;
import spindrift.farm.workflow.ChunkedJobWorkflow;
import spindrift.farm.workflow.FailedAttempts;
import spindrift.farm.workflow.JobPin;
import spindrift.farm.workflow.JobRequest;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeInfo;
import spindrift.farm.workflow.PinActivity;
import spindrift.farm.workflow.RenderActivities;
import spindrift.farm.workflow.SchedulingOptions;
import spindrift.film.pattern.RendererOverride;
import spindrift.world.source.WorldSourceType;

/** Real nodes and a real store, on the SDK's test server, with a stand-in for the device. */
@Timeout(240)
class FarmWorkflowTest extends InProcessFarm {
    private FarmNode node(String name, Store mounted, StandIn renderer, Optional<Duration> stall) {
        // The test server never takes a workflow back from a node that has left.
        FarmNode node = new FarmNode(
                server,
                mounted,
                new FarmNode.Setup(
                        name,
                        List.of(new RendererOverride(new WorldSourceType(), renderer)),
                        DeviceChoice.AUTO,
                        TaskListener.NONE,
                        stall,
                        false),
                Reporter.SILENT);
        nodes.add(node);
        // Its first frame is the trial.
        renderer.drawn.remove(0);
        return node;
    }

    private FarmNode node(String name, StandIn renderer) {
        return node(name, store, renderer, Optional.empty());
    }

    private static FarmClient.ListedNode seen(FarmNode node) {
        return new FarmClient.ListedNode(node.info(), JobWorkflow.QUEUE, Instant.now());
    }

    private JobId submit(RenderJob job, int chunk) {
        return farm.submit(store, job, new SchedulingOptions(chunk, 3, "", false, 20));
    }

    private JobStatus end(JobId job) {
        Jobs.await("the job ends", () -> farm.status(job).orElseThrow().state().ended());
        return farm.status(job).orElseThrow();
    }

    private JobResult fetch(JobId job) {
        JobStatus status = end(job);
        assertThat(status.state()).as("%s", status.failure()).isEqualTo(JobStatus.State.DONE);
        ResultFetcher fetch = ResultFetcher.of(store.job(job), List.of());
        fetch.copy(Reporter.SILENT);
        return fetch.result();
    }

    /** Fails at one frame of films with seed 2. A trial frame has seed 1. */
    private static StandIn failing(long frame, AtomicInteger times, RuntimeException fault) {
        return new StandIn("stand-in", state -> {
            if (state.samples().get(0).seed() == 2 && StandIn.frameOf(state) == frame && times.getAndDecrement() > 0) {
                throw fault;
            }
        });
    }

    private RenderJob seeded(int frames) {
        return Jobs.of(folder, "film { size 64, 36; seed 2 }\n" + Jobs.shot("a", frames), "seeded/#.png");
    }

    @Test
    void twoNodesWithTheirOwnPathsToTheStoreMakeWhatALocalRenderDoesAndWriteNowhereElse() throws IOException {
        String shots = Jobs.shot("a", 40) + Jobs.shot("b", 35);
        RenderJob job = Jobs.of(folder, shots, "out/##.png", "out/film.mp4", "out/{shot}.wav");
        StandIn first = new StandIn();
        StandIn second = new StandIn();
        node("one", first);
        node(
                "two",
                Store.existing(Files.createSymbolicLink(folder.resolve("mount"), store.root())),
                second,
                Optional.empty());

        JobId id = submit(job, 5);
        assertThat(submit(job, 7)).isEqualTo(id);
        end(id);

        assertThat(Fixtures.filesIn(folder))
                .allMatch(name -> name.startsWith("store/") || name.equals("film.groovy") || name.equals("mount"));
        assertThat(fetch(id).rendered()).isEqualTo(75).isEqualTo(first.drawn.size() + second.drawn.size());
        RenderJob local = Jobs.of(folder, shots, "local/##.png", "local/film.mp4", "local/{shot}.wav");
        new LocalJob(local, LocalOptions.of(folder.resolve("cache")), Reporter.SILENT)
                .run(TaskRunner.of(new StandIn()));
        assertThat(Fixtures.filesIn(folder.resolve("local")))
                .hasSize(78)
                .allSatisfy(name -> assertThat(folder.resolve("out").resolve(name))
                        .hasSameBinaryContentAs(folder.resolve("local").resolve(name)));
        String history = server.client()
                .fetchHistory(JobWorkflow.PREFIX + id)
                .getHistory()
                .toString();
        assertThat(history).contains(id.text()).doesNotContain(folder.toString(), "duration", "camera");
    }

    @Test
    void deepFormatsEqualThoseOfALocalRenderAndOnlyTheyCanBeFetched() {
        String[] outputs = {"#.exr:depth", "#.png:bits=16", "a.mov", "a.mkv", "a.gif", "a.webm", "a.mp4:hevc", "b.mp4"};
        Function<String, RenderJob> into = place -> Jobs.of(
                folder,
                Jobs.shot("a", 2) + Jobs.shot("b", 2),
                Stream.of(outputs).map(name -> place + name).toArray(String[]::new));
        node("one", new StandIn());

        JobId id = submit(into.apply("out/"), 1);
        assertThat(fetch(id).rendered()).isEqualTo(4);

        new LocalJob(into.apply("local/"), LocalOptions.of(folder.resolve("cache")), Reporter.SILENT)
                .run(TaskRunner.of(new StandIn()));
        assertThat(Fixtures.filesIn(folder.resolve("local")))
                .hasSize(14)
                .allSatisfy(name -> assertThat(folder.resolve("out").resolve(name))
                        .hasSameBinaryContentAs(folder.resolve("local").resolve(name)));
        for (String other : List.of("#.exr", "#.png", "a.mov:hevc")) {
            assertThatThrownBy(() -> ResultFetcher.of(store.job(id), List.of(OutputPattern.parse(folder + "/" + other)))
                            .copy(Reporter.SILENT))
                    .hasMessageContaining("made nothing");
        }
    }

    @Test
    void aJobSubmittedAgainRedoesOnlyWhatTheStoreHasLost() throws IOException {
        RenderJob job = seeded(10);
        node("one", new StandIn());
        JobId id = submit(job, 4);
        Manifest first = fetch(id).manifest();
        Files.writeString(
                store.image(first.frames().get(3).fingerprint(), ImageFormat.PNG)
                        .file(),
                "damaged");
        Files.delete(folder.resolve("seeded/3.png"));
        assertThatThrownBy(() -> fetch(id)).isInstanceOf(MachineException.class).hasMessageContaining("3.png");

        JobResult again = fetch(submit(job, 4));

        assertThat(again.rendered()).isEqualTo(1);
        assertThat(again.reused()).isEqualTo(9);
        Jobs.assertPictures(job);
    }

    @Test
    void aMachineFaultIsTriedAgainAndFinishedFramesAreKept() {
        StandIn renderer = failing(8, new AtomicInteger(1), new MachineException("The device was lost."));
        node("one", renderer);
        RenderJob job = seeded(10);

        assertThat(fetch(submit(job, 10)).rendered()).isEqualTo(10);

        Jobs.assertPictures(job);
        assertThat(renderer.drawn)
                .filteredOn(state -> state.samples().get(0).seed() == 2 && StandIn.frameOf(state) == 2)
                .hasSize(1);
    }

    @Test
    void badInputIsNotTriedAgain() {
        AtomicInteger left = new AtomicInteger(100);
        node("one", failing(2, left, new BadInputException("It is too large.")));

        JobStatus status = end(submit(seeded(4), 10));

        assertThat(status.state()).isEqualTo(JobStatus.State.REFUSED);
        assertThat(status.failure()).hasValue("The node one failed at frame 2. It is too large.");
        assertThat(left).hasValue(99);
    }

    @Test
    void aChunkThatKeepsFailingFailsItsJobAndOthersGoOn() {
        AtomicInteger left = new AtomicInteger(100);
        node("one", failing(6, left, new MachineException("The driver fell over.")));
        JobId doomed = submit(seeded(8), 4);
        RenderJob other = Jobs.of(folder, Jobs.shot("a", 8), "#.png");

        fetch(submit(other, 4));
        JobStatus status = end(doomed);

        Jobs.assertPictures(other);
        assertThat(status.state()).isEqualTo(JobStatus.State.FAILED);
        assertThat(status.failure())
                .hasValue("The node one failed at frame 6. The driver fell over. It was tried 5 times.");
        assertThat(left).hasValue(100 - ChunkedJobWorkflow.TRIES);
    }

    @Test
    void aNodeWhoseDeviceHangsGivesUpItsChunk() {
        CountDownLatch never = new CountDownLatch(1);
        AtomicInteger frames = new AtomicInteger();
        FarmNode hung = node(
                "hung",
                store,
                new StandIn("stand-in", state -> {
                    if (frames.getAndIncrement() > 0) {
                        Jobs.await("the end", () -> never.getCount() == 0);
                    }
                }),
                Optional.of(Duration.ofSeconds(1)));
        JobId id = submit(seeded(2), 6);
        assertThatThrownBy(hung::await).hasMessageContaining("no progress for 1 s");

        node("sound", new StandIn());

        assertThat(fetch(id).rendered()).isEqualTo(2);
        never.countDown();
    }

    @Test
    void aSlowFrameIsKeptAliveByHeartbeatsAndADrainingNodeFinishesItsChunk() {
        CountDownLatch begun = new CountDownLatch(1);
        StandIn slow = new StandIn("stand-in", state -> {
            if (state.samples().get(0).seed() == 2 && begun.getCount() > 0) {
                begun.countDown();
                Interrupts.sleep(Duration.ofSeconds(5));
            }
        });
        FarmNode node = node("slow", slow);
        JobId id = farm.submit(store, seeded(6), new SchedulingOptions(3, 3, "", false, 3));
        Jobs.await("it renders", () -> begun.getCount() == 0);

        node.drain();
        node.await();
        StandIn next = new StandIn();
        node("next", next);

        fetch(id);
        assertThat(slow.drawn).hasSize(3);
        assertThat(next.drawn).hasSize(3);
    }

    @Test
    void aJobIsPinnedToOneKindOfDeviceWhichItMayRequire() {
        StandIn red = new StandIn("Red 9000", state -> {});
        StandIn blue = new StandIn("Blue 3", state -> {});
        List<FarmClient.ListedNode> cards = List.of(seen(node("red", red)));
        JobId picky = farm.submit(store, seeded(12), new SchedulingOptions(1, 3, "blue", false, 20));
        assertThat(farm.status(picky).orElseThrow().noWorkerReason(cards).orElseThrow())
                .startsWith("No worker fits")
                .contains("'blue'");

        FarmClient.ListedNode fitting = seen(node("blue", blue));

        assertThat(farm.status(picky).orElseThrow().noWorkerReason(List.of(fitting)))
                .isEmpty();
        assertThat(fetch(picky).manifest().device()).startsWith("Blue 3");
        fetch(submit(Jobs.of(folder, Jobs.shot("a", 20), "#.png"), 1));
        assertThat(List.of(red.drawn.size(), blue.drawn.size())).isIn(List.of(20, 12), List.of(0, 32));
    }

    @Test
    void aNodeOfAnotherStoreTakesNoneOfItsWork() {
        StandIn stranger = new StandIn();
        node("stranger", Store.forWriting(folder.resolve("elsewhere")), stranger, Optional.empty());
        node("one", new StandIn());
        fetch(submit(seeded(6), 1));
        assertThat(stranger.drawn).isEmpty();
    }

    @Test
    void aCancelledJobStopsItsNodeAndGoesOnWhenSubmittedAgain() {
        AtomicBoolean slow = new AtomicBoolean(true);
        StandIn renderer = new StandIn("stand-in", state -> Interrupts.sleep(Duration.ofMillis(slow.get() ? 300 : 0)));
        node("one", renderer);
        RenderJob job = seeded(200);
        JobId id = submit(job, 200);
        Jobs.await("some frames are done", () -> renderer.drawn.size() > 5);

        assertThat(farm.cancel(id)).isTrue();
        assertThat(end(id).state()).isEqualTo(JobStatus.State.CANCELLED);
        fetch(submit(Jobs.of(folder, Jobs.shot("a", 1), "#.png"), 1));
        assertThat(renderer.drawn).hasSizeLessThan(200);

        slow.set(false);
        assertThat(fetch(submit(job, 200)).reused()).isGreaterThan(3);
        Jobs.assertPictures(job);
    }

    /** Only the scheduling is real here. */
    @Test
    void aLongJobKeepsABoundedWindowAndHistory() {
        int chunks = 2 * ChunkedJobWorkflow.CHUNKS_IN_A_HISTORY + 5;
        NodeInfo card = new NodeInfo("one", "none", true, CodeHash.ofBuild(), store.id());
        Map<Integer, String> runs = new ConcurrentHashMap<>();
        PinActivity admission = (ticket, run, failed) -> new JobPin(card, run, chunks);
        Worker shared = temporal.newWorker(JobWorkflow.QUEUE);
        shared.registerWorkflowImplementationTypes(ChunkedJobWorkflow.class);
        shared.registerActivitiesImplementations(admission);
        temporal.newWorker(card.queue()).registerActivitiesImplementations(new RenderActivities() {
            @Override
            public int renderChunk(JobRequest ticket, UUID run, int chunk, FailedAttempts failed) {
                assertThat(runs.put(
                                chunk, Activity.getExecutionContext().getInfo().getWorkflowRunId()))
                        .isNull();
                return 50;
            }

            @Override
            public void finishJob(JobRequest ticket, UUID run, FailedAttempts failed) {}
        });
        temporal.start();

        JobId id = submit(seeded(1), 50);

        assertThat(end(id).progress().framesDone()).isEqualTo(50L * chunks);
        assertThat(runs).hasSize(chunks);
        assertThat(Set.copyOf(runs.values())).hasSize(3).allSatisfy(run -> {
            int pending = 0;
            var events =
                    server.client().fetchHistory(JobWorkflow.PREFIX + id, run).getEvents();
            for (var event : events) {
                pending += event.getActivityTaskScheduledEventAttributes()
                                .getActivityType()
                                .getName()
                                .matches("Pin|RenderChunk|FinishJob")
                        ? 1
                        : event.hasActivityTaskCompletedEventAttributes() ? -1 : 0;
                assertThat(pending).isLessThanOrEqualTo(ChunkedJobWorkflow.WINDOW);
            }
            assertThat(events).hasSizeLessThan(10_000);
        });
    }
}
