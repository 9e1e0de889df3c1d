package spindrift.cli.farm;

import com.fasterxml.jackson.databind.node.ArrayNode;
import java.util.List;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import spindrift.cli.options.TerminalCommand;
import spindrift.farm.client.FarmClient;
import spindrift.farm.client.FarmClient.ListedNode;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.workflow.NodeInfo;

/** Lists workers. */
@Command(
        name = "nodes",
        description = "List the workers, with their devices, builds and stores.",
        footer = "  spindrift farm nodes --server temporal:7233")
final class NodesCommand extends TerminalCommand {
    @Mixin
    FarmOptions options = new FarmOptions();

    @Override
    public Integer call() {
        try (TemporalServer server = options.connect()) {
            List<ListedNode> nodes = new FarmClient(server).nodes();
            if (nodes.isEmpty()) {
                terminal.log("No worker is running.");
            }
            return succeed(nodes.stream().map(listed -> line(listed.node())).toList(), keys -> {
                ArrayNode rows = keys.putArray("nodes");
                nodes.forEach(listed -> rows.addObject()
                        .put("name", listed.node().name())
                        .put("device", listed.node().device())
                        .put("software", listed.node().software())
                        .put("build", listed.node().build())
                        .put("store", listed.node().store())
                        .put("lastSeen", listed.lastSeen().toString()));
            });
        }
    }

    private static String line(NodeInfo node) {
        return node.name() + "  store " + node.store() + "  build " + node.shortBuild() + "  " + node.device();
    }
}
