package spindrift.cli.farm;

import java.time.Duration;
import java.util.List;
import java.util.Optional;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import spindrift.cli.options.DeviceOptions;
import spindrift.cli.options.FlagValues;
import spindrift.cli.options.TerminalCommand;
import spindrift.core.device.DeviceChoice;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.farm.client.TemporalServer;
import spindrift.farm.node.FarmNode;
import spindrift.farm.render.Host;
import spindrift.farm.store.Store;
import spindrift.film.source.FrameSourceType;
import spindrift.film.source.FrameSources;

/** Runs one farm worker. */
@Command(
        name = "worker",
        description = "Render the farm's jobs on one device. SIGTERM lets it finish its chunk first.",
        footer = "  spindrift farm worker --server temporal:7233 --store /mnt/farm --device 1")
final class WorkerCommand extends TerminalCommand {
    private static final int LONGEST_NAME = 100;

    @Option(names = "--device", paramLabel = "N|gpu|software", description = "Default: a GPU if there is one.")
    DeviceChoice device = DeviceChoice.AUTO;

    @Option(names = "--name", paramLabel = "NAME", description = "What it is called. Default: its host and process.")
    String name = Host.name() + ":" + ProcessHandle.current().pid();

    @Option(
            names = "--stall-timeout",
            paramLabel = "TIME",
            description = "A frame that takes longer, like 30m, means a broken device.")
    Optional<String> stall = Optional.empty();

    @Option(names = "--allow-games", description = "Take jobs that run a game. A game is code, and runs as this user.")
    boolean allowGames;

    @Mixin
    FarmOptions farm = new FarmOptions();

    @Override
    public Integer call() {
        if (device == DeviceChoice.DeviceType.ALL) {
            throw new BadInputException(
                    "A worker has one device. Start one for each, with --device 0, --device 1 and so on.");
        }
        if (name.isBlank() || name.length() > LONGEST_NAME) {
            throw new BadInputException("A worker's name has from 1 to " + LONGEST_NAME + " letters.");
        }
        Optional<Duration> limit = stall.map(FlagValues::duration);
        List<FrameSourceType> sources =
                FrameSources.all().stream().filter(this::serves).toList();
        Store store = FarmOptions.openStore(farm.storeFolder());
        FarmNode.Setup setup = new FarmNode.Setup(name, sources, device, DeviceOptions.watcher(terminal), limit, true);
        terminal.onInterrupt("Another worker will take its chunk.");
        try (TemporalServer server = farm.connect();
                FarmNode node = new FarmNode(server, store, setup, terminal.reporter())) {
            SigtermHandler.onSignal(() -> {
                terminal.log("Draining: it takes no more work, and ends when its chunk is finished.");
                node.drain();
            });
            if (node.awaitAccepted()) {
                terminal.log("Worker " + name + " is ready on " + node.info().device() + ", for " + server.address()
                        + " and the store " + store.id() + ".");
            }
            node.await();
        }
        return succeed(List.of("Worker " + name + " has drained."), keys -> keys.put("name", name));
    }

    /** Returns whether this node takes a source's jobs. It may lack a game engine, but must have the chosen device. */
    private boolean serves(FrameSourceType source) {
        if (source.runsUserCode() && !allowGames) {
            return false;
        }
        try {
            (source.runsUserCode() ? DeviceChoice.AUTO : device).pick(source.devices());
            return true;
        } catch (MachineException missing) {
            if (!source.runsUserCode()) {
                throw missing;
            }
            terminal.log("This node takes no " + source.sceneKind() + " games. " + missing.getMessage());
            return false;
        }
    }
}
