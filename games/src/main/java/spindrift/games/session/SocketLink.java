package spindrift.games.session;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.net.ProtocolException;
import java.net.ServerSocket;
import java.net.Socket;
import java.util.concurrent.CompletableFuture;
import org.apache.commons.io.IOUtils;
import spindrift.core.error.MachineException;
import spindrift.core.task.DaemonThreads;
import spindrift.games.protocol.GameReply;
import spindrift.games.protocol.GameRequest;
import spindrift.games.protocol.ProtocolJson;
import spindrift.games.protocol.ReplyHead;

/** Listens on loopback for the game that has the run's token, and then speaks the protocol with it. */
public final class SocketLink implements GameLink {
    private static final int GREETING_WAIT_MS = 10_000;

    private final LaunchContext context;
    private final ServerSocket server;
    private final CompletableFuture<Socket> connection = new CompletableFuture<>();

    private SocketLink(LaunchContext context, ServerSocket server) {
        this.context = context;
        this.server = server;
    }

    /** Starts a command with the port and the token in its environment. */
    public static SocketLink launch(LaunchContext context, ProcessBuilder command) {
        try {
            ServerSocket server = new ServerSocket(0, 0, Loopback.address(0).getAddress());
            SocketLink link = new SocketLink(context, server);
            command.environment().put("SPINDRIFT_PORT", String.valueOf(server.getLocalPort()));
            command.environment().put("SPINDRIFT_TOKEN", context.inbox().token());
            DaemonThreads.start("game-listener", link::accept);
            context.inbox().failOnExit(context.processes().start(command));
            return link;
        } catch (IOException e) {
            throw new MachineException("Cannot listen on loopback for the game: " + e.getMessage(), e);
        }
    }

    private void accept() {
        try {
            while (true) {
                Socket socket = server.accept();
                DaemonThreads.start("game-reader", () -> serve(socket));
            }
        } catch (IOException closed) {
            // The game has connected, or the run has ended.
        }
    }

    private void serve(Socket socket) {
        boolean greeted = false;
        try (socket) {
            InputStream in = new BufferedInputStream(socket.getInputStream());
            socket.setSoTimeout(GREETING_WAIT_MS);
            ReplyHead greeting = GameReply.readGreeting(in);
            greeted = context.inbox().isToken(greeting.token().orElse("")) && connection.complete(socket);
            if (!greeted) {
                throw new ProtocolException("its token is wrong");
            }
            server.close();
            if (greeting.protocol() != ProtocolJson.VERSION) {
                throw new ProtocolException(
                        "it speaks version " + greeting.protocol() + ", and this build speaks " + ProtocolJson.VERSION);
            }
            socket.setSoTimeout(0);
            socket.setTcpNoDelay(true);
            write(context.start());
            while (true) {
                context.inbox().deliver(GameReply.read(in, context.start().frameSize()));
            }
        } catch (IOException e) {
            if (!greeted) {
                context.processes().log().append("Spindrift refused a connection: " + e.getMessage());
            } else if (e instanceof ProtocolException) {
                context.inbox().fail("It broke the protocol: " + e.getMessage() + ".");
            } else {
                context.inbox().failOnClose();
            }
        }
    }

    @Override
    public void send(GameRequest request) {
        try {
            write(request);
        } catch (IOException e) {
            context.inbox().failOnClose();
        }
    }

    private void write(Record message) throws IOException {
        connection.join().getOutputStream().write(ProtocolJson.line(message).getBytes(UTF_8));
    }

    @Override
    public void close() {
        IOUtils.closeQuietly(server);
        connection.cancel(false);
        if (!connection.isCancelled()) {
            IOUtils.closeQuietly(connection.join());
        }
    }
}
