package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import io.temporal.api.enums.v1.TaskQueueType;
import io.temporal.api.taskqueue.v1.TaskQueue;
import io.temporal.api.workflowservice.v1.DescribeTaskQueueRequest;
import io.temporal.client.WorkflowOptions;
import io.temporal.worker.WorkerFactory;
import io.temporal.worker.WorkerOptions;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.build.CodeHash;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.MachineException;
import spindrift.core.task.TaskListener;
import spindrift.farm.artifact.Manifest;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.job.JobJson;
import spindrift.farm.job.RenderJob;
import spindrift.farm.job.Reporter;
import spindrift.farm.node.FarmNode;
import spindrift.farm.store.JobId;
import spindrift.farm.store.Store;
import spindrift.farm.testing.PatternJobs;
import spindrift.farm.testing.Waiting;
import spindrift.farm.workflow.JobProgress;
import spindrift.farm.workflow.JobRequest;
import spindrift.farm.workflow.JobWorkflow;
import spindrift.farm.workflow.NodeInfo;
import spindrift.farm.workflow.PinActivity;
import spindrift.farm.workflow.SchedulingOptions;
import spindrift.film.pattern.PatternFilm;
import spindrift.film.pattern.PatternRenderer;
import spindrift.film.pattern.PatternSourceType;
import spindrift.film.pattern.PatternState;
import spindrift.film.pattern.RendererOverride;

/** Nodes that break, leave or differ, on the real Temporal server, with the test pattern as their source. {@code scripts/farm-test} runs it. */
@Timeout(300)
class FarmFaultsTrial {
    private static DevServer temporal;

    @TempDir
    Path folder;

    private final TemporalServer server = TemporalServer.connect(Map.of("TEMPORAL_ADDRESS", temporal.address()));
    private final FarmClient farm = new FarmClient(server);
    private final List<FarmNode> nodes = new ArrayList<>();
    private Store store;

    @BeforeAll
    static void startServer(@TempDir Path home) throws IOException {
        temporal = new DevServer(home, 255);
    }

    @AfterAll
    static void stopServer() {
        temporal.close();
    }

    @BeforeEach
    void makeStore() {
        store = Store.forWriting(folder.resolve("store"));
    }

    @AfterEach
    void stop() {
        nodes.parallelStream().forEach(FarmNode::close);
        server.close();
    }

    /** {@code before} runs ahead of each frame of a job, but not of the self-test, whose seed is 1. */
    private FarmNode node(String name, String device, Consumer<PatternState> before) {
        PatternRenderer renderer = new PatternRenderer(PatternRenderer.deviceNamed(device), (state, settings) -> {
            if (((PatternState) state).seed() != 1) {
                before.accept((PatternState) state);
            }
            return () -> PatternRenderer.paint(state, settings);
        });
        FarmNode node = new FarmNode(
                server,
                store,
                new FarmNode.Setup(
                        name,
                        List.of(new RendererOverride(new PatternSourceType(), renderer)),
                        DeviceChoice.AUTO,
                        TaskListener.NONE,
                        Optional.empty(),
                        true),
                Reporter.SILENT);
        nodes.add(node);
        return node;
    }

    private RenderJob job(int frames) {
        return PatternJobs.of(folder, PatternFilm.of("a", frames).seed(2), "out/#.png");
    }

    private JobStatus status(JobId job) {
        return farm.status(job).orElseThrow();
    }

    private static Spindrift.Run command(String name, Object... more) {
        List<Object> words = new ArrayList<>(List.of("farm", name, "--server", temporal.address(), "--json"));
        words.addAll(List.of(more));
        return Spindrift.run(words.toArray());
    }

    private Manifest await(JobId id, RenderJob job) {
        command("wait", id, "--store", store.root()).expect(0);
        PatternJobs.assertImages(job);
        return store.job(id).result().orElseThrow().manifest();
    }

    @Test
    void aNodeWithTheLongestNameServesAndIsListedWhole() {
        String name = "海\"".repeat(20) + "洋".repeat(60);
        FarmNode node = node(name, "A GPU with a long name, ".repeat(6), state -> {});
        RenderJob job = job(2);

        assertThat(node.awaitAccepted()).isTrue();
        assertThat(await(farm.submit(store, job, SchedulingOptions.DEFAULT), job)
                        .frames())
                .allMatch(row -> row.node().orElseThrow().equals(name));
        assertThat(command("nodes").expect(0).json().get("nodes"))
                .filteredOn(row -> row.get("name").asText().equals(name))
                .singleElement()
                .satisfies(row -> {
                    assertThat(row.fieldNames())
                            .toIterable()
                            .containsExactly("name", "device", "software", "build", "store", "lastSeen");
                    assertThat(row.get("device").asText()).isEqualTo(node.info().device());
                    assertThat(row.get("build").asText()).isEqualTo(CodeHash.ofBuild());
                });
    }

    @Test
    void aWorkerWhosePollsAreRefusedSaysWhyAndIsNeverReady() throws Exception {
        try (DevServer strict = new DevServer(folder.resolve("strict"), 120)) {
            Files.createSymbolicLink(
                    store.root().resolve("bakes"), Files.createDirectories(Spindrift.CACHE.resolve("bakes")));
            Spindrift.Run run =
                    Spindrift.runApart(folder, "farm", "worker", "--server", strict.address(), "--store", "store");

            assertThat(run.expect(3).err())
                    .contains("refused a request for work", "length exceeds limit")
                    .doesNotContain("is ready");
        }
    }

    @Test
    void aNodeThatPassesItsChecksButFailsEveryChunkLeavesThemToOneThatIsBusy() {
        CountDownLatch busy = new CountDownLatch(1);
        AtomicInteger failures = new AtomicInteger();
        node("healthy", "pattern", state -> Waiting.until("it is let go", () -> busy.getCount() == 0))
                .awaitAccepted();
        RenderJob job = job(3);
        JobId id = farm.submit(store, job, new SchedulingOptions(1, 3, "", false, 20));
        Waiting.until("it is busy", () -> !status(id).heartbeats().isEmpty());
        node("faulty", "pattern", state -> {
            failures.incrementAndGet();
            throw new MachineException("Memory ran out.");
        });

        Waiting.until(
                "both chunks have been passed on more often than they have tries",
                () -> failures.get() > 2
                        || server
                                        .client()
                                        .newUntypedWorkflowStub(JobWorkflow.PREFIX + id)
                                        .describe()
                                        .getRawDescription()
                                        .getPendingActivitiesList()
                                        .stream()
                                        .filter(activity -> activity.getActivityType()
                                                .getName()
                                                .equals("RenderChunk"))
                                        .mapToInt(activity -> activity.getAttempt() - 1)
                                        .sum()
                                > 5);
        assertThat(status(id).failure())
                .hasValueSatisfying(text -> assertThat(text).contains("faulty", "Memory ran out."));
        busy.countDown();

        assertThat(await(id, job).frames())
                .allMatch(row -> row.node().orElseThrow().equals("healthy"));
        assertThat(failures).hasValue(2);
    }

    @Test
    void aJobWhosePinHasLostItsLastWorkerIsRenderedWholeOnAnotherKind() {
        AtomicInteger begun = new AtomicInteger();
        CountDownLatch gone = new CountDownLatch(1);
        FarmNode red = node("red", "Red 9000", state -> {
            if (begun.incrementAndGet() == 3) {
                Waiting.until("its node is gone", () -> gone.getCount() == 0);
            }
        });
        RenderJob job = job(4);
        JobId id = farm.submit(store, job, new SchedulingOptions(1, 3, "", false, 3));
        Waiting.until("half is done", () -> begun.get() == 3 && status(id).framesDone() == 2);
        node("blue", "Blue 3", state -> {});
        red.close();
        gone.countDown();

        Manifest manifest = await(id, job);

        assertThat(manifest.device()).startsWith("Blue 3");
        assertThat(manifest.frames())
                .hasSize(4)
                .allMatch(row -> row.node().orElseThrow().equals("blue"));
    }

    /** Starts a workflow as the first release's submit does. */
    private JobId submitAsFirstRelease(RenderJob job) {
        JobId id = JobId.of(store, job, "");
        store.job(id).save(job);
        JobProgress start = JobProgress.of(new JobRequest(
                id, store.id(), "film", job.selection().count(), new SchedulingOptions(1, 3, "", false, 2), List.of()));
        server.client()
                .newUntypedWorkflowStub(
                        "SpindriftJob",
                        WorkflowOptions.newBuilder()
                                .setWorkflowId("spindrift-" + id)
                                .setTaskQueue("spindrift")
                                .setMemo(Map.of("standing", start))
                                .build())
                .start(start);
        return id;
    }

    @Test
    void releasesShareNoWorkflowQueueAndAJobThatItsOwnHasLeftIsTakenOver() {
        WorkerFactory old = WorkerFactory.newInstance(server.client());
        NodeInfo info = new NodeInfo("old", "none", true, CodeHash.ofBuild(), "another");
        PinActivity never = (request, run, failed) -> {
            throw new AssertionError("It was given this release's work.");
        };
        old.newWorker(
                        "spindrift",
                        WorkerOptions.newBuilder()
                                .setIdentity(JobJson.text(info))
                                .build())
                .registerActivitiesImplementations(never);
        old.start();
        JobId again = submitAsFirstRelease(job(1));
        JobId cancelled = submitAsFirstRelease(job(3));
        RenderJob job = job(2);
        JobId left = submitAsFirstRelease(job);
        node("new", "pattern", state -> {}).awaitAccepted();

        JsonNode status = command("status", left).expect(0).json();
        assertThat(status.get("unserved").asText()).contains("takes it over", "12 s");
        assertThat(command("list").expect(0).json().findValuesAsText("id")).contains(left.text());
        assertThat(command("nodes").expect(0).json().findValuesAsText("name")).contains("old", "new");
        assertThat(farm.submit(store, job(1), SchedulingOptions.DEFAULT)).isEqualTo(again);
        assertThat(status(again).isOfThisRelease()).isTrue();
        assertThat(farm.cancel(cancelled)).isTrue();
        await(left, job);
        old.shutdownNow();

        assertThat(status(cancelled).state()).isEqualTo(JobStatus.State.CANCELLED);
        Waiting.until("no job is marked as running", () -> store.markedRunning().isEmpty());
        assertThat(server.client()
                        .getWorkflowServiceStubs()
                        .blockingStub()
                        .describeTaskQueue(DescribeTaskQueueRequest.newBuilder()
                                .setNamespace(server.namespace())
                                .setTaskQueue(TaskQueue.newBuilder().setName("spindrift"))
                                .setTaskQueueType(TaskQueueType.TASK_QUEUE_TYPE_WORKFLOW)
                                .build())
                        .getPollersList())
                .isEmpty();
    }
}
