package spindrift.test.endtoend;

import io.temporal.testing.TestEnvironmentOptions;
import io.temporal.testing.TestWorkflowEnvironment;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.io.TempDir;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.node.FarmNode;
import spindrift.farm.store.Store;

/** A store and the SDK's test server, for tests that start nodes in this process. */
abstract class InProcessFarm {
    @TempDir
    Path folder;

    final TestWorkflowEnvironment temporal = TestWorkflowEnvironment.newInstance(
            TestEnvironmentOptions.newBuilder().setUseTimeskipping(false).build());
    final TemporalServer server = new TemporalServer(temporal.getWorkflowClient(), "the test server");
    final FarmClient farm = new FarmClient(server);
    final List<FarmNode> nodes = new ArrayList<>();
    Store store;

    @BeforeEach
    void makeStore() {
        store = Store.forWriting(folder.resolve("store"));
    }

    @AfterEach
    void stop() {
        nodes.parallelStream().forEach(FarmNode::close);
        temporal.close();
    }
}
