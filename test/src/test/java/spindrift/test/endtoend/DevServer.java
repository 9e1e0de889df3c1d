package spindrift.test.endtoend;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Temporal's development server on loopback, with the limit on ids and the partitions of a production one. */
final class DevServer implements AutoCloseable {
    private final Path folder;
    private final int longestId;
    private final int port;
    private Process process;

    DevServer(Path folder, int longestId) throws IOException {
        this.folder = Files.createDirectories(folder);
        this.longestId = longestId;
        try (ServerSocket free = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            port = free.getLocalPort();
        }
        start();
    }

    String address() {
        return "127.0.0.1:" + port;
    }

    /** Starts the server, which resumes from its database. */
    void start() throws IOException {
        List<String> command = new ArrayList<>(
                List.of(("temporal server start-dev --headless --ip 127.0.0.1 --db-filename temporal.db --port " + port)
                        .split(" ")));
        List.of(
                        "limit.maxIDLength=" + longestId,
                        "matching.numTaskqueueReadPartitions=4",
                        "matching.numTaskqueueWritePartitions=4")
                .forEach(setting -> command.addAll(List.of("--dynamic-config-value", setting)));
        process = new ProcessBuilder(command)
                .directory(folder.toFile())
                .redirectErrorStream(true)
                .redirectOutput(folder.resolve("server.log").toFile())
                .start();
        Jobs.await(
                "the server answers",
                () -> Spindrift.run("farm", "list", "--server", address()).exitCode() == 0);
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
