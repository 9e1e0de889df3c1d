package spindrift.studio.preview;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import spindrift.engine.error.BadInputException;
import spindrift.engine.frame.FrameSize;
import spindrift.studio.board.Drafts;
import spindrift.studio.board.Painter;
import spindrift.studio.lint.Lint;

/** Serves the preview page for one script, on loopback only. Images need a thread to call {@link #paint}. */
public final class Preview implements AutoCloseable {
    private static final byte[] LOOPBACK = {127, 0, 0, 1};
    private static final int HIGHEST_PORT = 65_535;
    private static final int TRUE_LONG_SIDE_PX = 1280;

    private final Easel easel = new Easel();
    private final ExecutorService threads = Executors.newCachedThreadPool(Daemons.named("preview-http"));
    private final HttpServer server;
    private final Desk desk;
    private final BackgroundLint checks;

    /** Starts the server. Port 0 picks a free port. Each load of the script is reported to {@code log}. */
    public Preview(Path script, Cut.Reader reader, Lint lint, int port, Consumer<String> log) {
        if (!Files.isRegularFile(script)) {
            throw new BadInputException("There is no file " + script + " to watch. Name a shot script.");
        }
        server = listenOn(port);
        desk = new Desk(script, reader, easel::giveUpSharpening, log);
        checks = new BackgroundLint(lint, desk::edition);
        server.createContext(
                "/", new Routes(script, new Door(server.getAddress().getPort()), desk, easel, checks));
        server.setExecutor(threads);
        desk.open();
        server.start();
    }

    private static HttpServer listenOn(int port) {
        if (port < 0 || port > HIGHEST_PORT) {
            throw new BadInputException("A port is from 0 to " + HIGHEST_PORT + ", not " + port + ".");
        }
        // The server writes headers and body separately, so a short response would wait 40 ms for an ACK.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            return HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(LOOPBACK), port), 0);
        } catch (IOException e) {
            throw new BadInputException(
                    "Cannot listen on port " + port + " (" + e.getMessage()
                            + "). Choose another --port, or leave it out.",
                    e);
        }
    }

    /** Returns the default size of a full-quality frame: about what a page has room for. */
    public static FrameSize sizeFor(FrameSize film) {
        return Drafts.shrunk(film, TRUE_LONG_SIDE_PX);
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + "/");
    }

    /** Renders the page's requests on this thread, until the thread is interrupted. */
    public void paint(Painter painter) {
        try {
            easel.work(painter);
        } catch (InterruptedException e) {
            // An interrupt is the normal way to stop.
            return;
        }
    }

    @Override
    public void close() {
        desk.close();
        checks.close();
        threads.shutdownNow();
        server.stop(0);
    }
}
