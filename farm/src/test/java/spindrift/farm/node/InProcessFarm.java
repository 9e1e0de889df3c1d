package spindrift.farm.node;

import static org.assertj.core.api.Assertions.assertThat;

import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import spindrift.core.device.DeviceChoice;
import spindrift.core.task.TaskListener;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.JobStatus;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.job.Reporter;
import spindrift.farm.store.JobId;
import spindrift.farm.store.JobResult;
import spindrift.farm.store.ResultFetcher;
import spindrift.farm.store.Store;
import spindrift.farm.testing.RecordingReporter;
import spindrift.farm.testing.Waiting;
import spindrift.film.source.FrameSourceType;

/** A store and the SDK's test server, for tests that start nodes in this process. They mostly wait, so they run together. */
@Timeout(240)
@Execution(ExecutionMode.CONCURRENT)
public abstract class InProcessFarm {
    @TempDir
    protected Path folder;

    protected final TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance(
            TestEnvironmentOptions.newBuilder().setUseTimeskipping(false).build());
    protected final TemporalServer server = new TemporalServer(temporal.getWorkflowClient(), "the test server");
    protected final FarmClient farm = new FarmClient(server);
    protected final List<FarmNode> nodes = new ArrayList<>();
    protected final RecordingReporter reporter = new RecordingReporter();
    protected Store store;

    @BeforeEach
    void makeStore() {
        store = Store.forWriting(folder.resolve("store"));
    }

    @AfterEach
    void stop() {
        nodes.parallelStream().forEach(FarmNode::close);
        temporal.close();
    }

    /** Starts a node that serves these sources. */
    protected FarmNode start(String name, Store mounted, Optional<Duration> stall, FrameSourceType... sources) {
        // The test server never takes a workflow back from a node that has left, so none is sticky.
        FarmNode.Setup setup =
                new FarmNode.Setup(name, List.of(sources), DeviceChoice.AUTO, TaskListener.NONE, stall, false);
        FarmNode node = new FarmNode(server, mounted, setup, reporter);
        nodes.add(node);
        return node;
    }

    protected JobStatus status(JobId job) {
        return farm.status(job).orElseThrow();
    }

    protected JobStatus end(JobId job) {
        Waiting.until("the job ends", () -> status(job).state().ended());
        return status(job);
    }

    /** Waits for a job to succeed, and copies its results to its outputs. */
    protected JobResult fetch(JobId job) {
        assertThat(end(job).state()).as("%s", reporter.notes()).isEqualTo(JobStatus.State.DONE);
        ResultFetcher fetcher = ResultFetcher.of(store.job(job), List.of());
        fetcher.copy(Reporter.SILENT);
        return fetcher.result();
    }
}
