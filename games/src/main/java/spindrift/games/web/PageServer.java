package spindrift.games.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.Headers;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.core.error.MachineException;
import spindrift.core.task.DaemonThreads;
import spindrift.games.protocol.GameReply;
import spindrift.games.protocol.GameRequest;
import spindrift.games.protocol.ProtocolJson;
import spindrift.games.session.LaunchContext;

/** Serves a game's files on loopback, and exchanges messages with its page. Each request needs the run's token. */
final class PageServer implements AutoCloseable {
    static final String COOKIE = "spindrift";

    /** The page posts each reply here, and gets the next request as the response. */
    private static final String EXCHANGE = "/.spindrift/exchange";

    private static final Pattern TOKEN = Pattern.compile("(?:^|; )" + COOKIE + "=([^;]*)");
    private static final Pattern RANGE = Pattern.compile("bytes=(\\d{1,9})-(\\d{1,9})?");

    private final LaunchContext context;
    private final WebSite site;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("game-http"));
    private final BlockingQueue<GameRequest> requests = new LinkedBlockingQueue<>();

    PageServer(LaunchContext context, WebSite site) {
        this.context = context;
        this.site = site;
        // The server writes headers and body separately, so a short response would wait 40 ms for an ACK.
        System.setProperty("sun.net.httpserver.nodelay", "true");
        try {
            server =
                    HttpServer.create(new InetSocketAddress(InetAddress.getByAddress(new byte[] {127, 0, 0, 1}), 0), 0);
        } catch (IOException e) {
            throw new MachineException("Cannot listen on loopback for the game: " + e.getMessage(), e);
        }
        server.createContext("/", this::handle);
        server.setExecutor(threads);
        server.start();
    }

    int port() {
        return server.getAddress().getPort();
    }

    void send(GameRequest request) {
        requests.add(request);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = Objects.toString(exchange.getRequestURI().getPath(), "");
            if (!hasToken(exchange.getRequestHeaders())) {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_FORBIDDEN, -1);
            } else if (path.equals(EXCHANGE)) {
                context.inbox()
                        .deliver(GameReply.read(
                                exchange.getRequestBody(), context.start().frameSize()));
                respond(
                        exchange,
                        new WebSite.WebResource(
                                "application/json",
                                ProtocolJson.line(requests.take()).getBytes(UTF_8)));
            } else {
                serveFile(exchange, path);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private boolean hasToken(Headers headers) {
        Matcher cookie = TOKEN.matcher(Objects.toString(headers.getFirst("Cookie"), ""));
        return cookie.find() && context.inbox().isToken(cookie.group(1));
    }

    private void serveFile(HttpExchange exchange, String path) throws IOException {
        Optional<WebSite.WebResource> found = site.own(path);
        if (found.isPresent()) {
            exchange.getResponseHeaders().set("Content-Security-Policy", site.contentSecurityPolicy());
            respond(exchange, found.get());
        } else {
            if (!path.equals("/favicon.ico")) {
                context.processes().log().append("404: the game's folder has no " + path);
            }
            exchange.sendResponseHeaders(HttpURLConnection.HTTP_NOT_FOUND, -1);
        }
    }

    /** Sends a resource, or the range of it that was asked for, without which a video cannot seek. */
    private static void respond(HttpExchange exchange, WebSite.WebResource resource) throws IOException {
        byte[] bytes = resource.bytes();
        Matcher range =
                RANGE.matcher(Objects.toString(exchange.getRequestHeaders().getFirst("Range"), ""));
        boolean partial = range.matches() && Integer.parseInt(range.group(1)) < bytes.length;
        int from = partial ? Integer.parseInt(range.group(1)) : 0;
        int to = partial && range.group(2) != null
                ? Math.min(Integer.parseInt(range.group(2)) + 1, bytes.length)
                : bytes.length;
        exchange.getResponseHeaders().set("Content-Type", resource.type());
        if (partial) {
            exchange.getResponseHeaders().set("Content-Range", "bytes " + from + "-" + (to - 1) + "/" + bytes.length);
        }
        boolean empty = to <= from || exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(
                partial ? HttpURLConnection.HTTP_PARTIAL : HttpURLConnection.HTTP_OK, empty ? -1 : to - from);
        if (!empty) {
            exchange.getResponseBody().write(bytes, from, to - from);
        }
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
