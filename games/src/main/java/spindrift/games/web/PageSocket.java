package spindrift.games.web;

import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.nio.ByteBuffer;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.locks.LockSupport;
import org.java_websocket.WebSocket;
import org.java_websocket.drafts.Draft;
import org.java_websocket.exceptions.InvalidDataException;
import org.java_websocket.framing.CloseFrame;
import org.java_websocket.handshake.ClientHandshake;
import org.java_websocket.handshake.ServerHandshakeBuilder;
import org.java_websocket.server.WebSocketServer;
import org.jspecify.annotations.Nullable;
import spindrift.core.error.MachineException;
import spindrift.core.frame.FrameSize;
import spindrift.games.protocol.GameReply;
import spindrift.games.session.Inbox;
import spindrift.games.session.Loopback;

/** Carries the protocol's messages to and from a page, on loopback. A connection needs the run's token. */
final class PageSocket extends WebSocketServer {
    private static final int READ_BYTES = 1 << 18;
    private static final long WRITE_POLL_NS = 100_000;

    private final Inbox inbox;
    private final FrameSize size;
    private final WebSite site;
    private final CompletableFuture<Integer> port = new CompletableFuture<>();

    private PageSocket(Inbox inbox, FrameSize size, WebSite site) {
        super(Loopback.address(0), 1);
        this.inbox = inbox;
        this.size = size;
        this.site = site;
    }

    static PageSocket open(Inbox inbox, FrameSize size, WebSite site) {
        PageSocket socket = new PageSocket(inbox, size, site);
        socket.setDaemon(true);
        socket.setTcpNoDelay(true);
        // A page that is busy drawing answers no ping.
        socket.setConnectionLostTimeout(0);
        socket.start();
        return socket;
    }

    /** Returns its port, once it is listening. */
    int port() {
        try {
            return port.join();
        } catch (CompletionException e) {
            throw new MachineException("Cannot listen on loopback for the game: " + e.getMessage(), e);
        }
    }

    /**
     * Sends a message, and waits until it is written. The library's thread can lose a demand to write that comes just as
     * it finds its queue empty, and the page would then wait for ever, so the demand is repeated.
     */
    void send(String message) {
        broadcast(message);
        for (WebSocket page : getConnections()) {
            while (page.isOpen()
                    && page.hasBufferedData()
                    && !Thread.currentThread().isInterrupted()) {
                onWriteDemand(page);
                LockSupport.parkNanos(WRITE_POLL_NS);
            }
        }
    }

    @Override
    public ByteBuffer createBuffer() {
        return ByteBuffer.allocate(READ_BYTES);
    }

    @Override
    public void onStart() {
        port.complete(getPort());
    }

    @Override
    public ServerHandshakeBuilder onWebsocketHandshakeReceivedAsServer(
            WebSocket page, Draft draft, ClientHandshake request) throws InvalidDataException {
        if (!PageServer.hasToken(request.getFieldValue("Cookie"), inbox)) {
            throw new InvalidDataException(CloseFrame.POLICY_VALIDATION);
        }
        return super.onWebsocketHandshakeReceivedAsServer(page, draft, request);
    }

    @Override
    public void onOpen(WebSocket page, ClientHandshake handshake) {}

    @Override
    public void onMessage(WebSocket page, String refusedAddress) {
        site.refusalOf(refusedAddress).ifPresent(inbox::fail);
    }

    @Override
    public void onMessage(WebSocket page, ByteBuffer message) {
        try {
            InputStream in = new ByteArrayInputStream(
                    message.array(), message.arrayOffset() + message.position(), message.remaining());
            inbox.deliver(GameReply.read(in, size));
        } catch (IOException e) {
            inbox.fail("Its hook gave something that the protocol cannot carry: " + e.getMessage() + ".");
        }
    }

    /** A page closes its socket only by leaving or crashing, which DevTools reports with the reason. */
    @Override
    public void onClose(WebSocket page, int code, String reason, boolean remote) {}

    @Override
    public void onError(@Nullable WebSocket page, Exception fault) {
        port.completeExceptionally(fault);
    }

    void close() {
        try {
            stop(1);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }
}
