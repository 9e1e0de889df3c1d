package spindrift.games.web;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import spindrift.core.error.MachineException;
import spindrift.core.task.DaemonThreads;
import spindrift.games.session.Inbox;
import spindrift.games.session.LaunchContext;
import spindrift.games.session.Loopback;

/** Serves a game's files on loopback. Each request needs the run's token. */
final class PageServer implements AutoCloseable {
    static final String COOKIE = "spindrift";

    private static final Pattern TOKEN = Pattern.compile("(?:^|; )" + COOKIE + "=([^;]*)");
    private static final Pattern RANGE = Pattern.compile("bytes=(\\d{1,9})-(\\d{1,9})?");

    private final LaunchContext context;
    private final WebSite site;
    private final HttpServer server;
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("game-http"));

    PageServer(LaunchContext context, WebSite site) {
        this.context = context;
        this.site = site;

        try {
            server = Loopback.httpServer(0);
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

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            if (hasToken(Objects.toString(exchange.getRequestHeaders().getFirst("Cookie"), ""), context.inbox())) {
                serveFile(exchange, Objects.toString(exchange.getRequestURI().getPath(), ""));
            } else {
                exchange.sendResponseHeaders(HttpURLConnection.HTTP_FORBIDDEN, -1);
            }
        }
    }

    static boolean hasToken(String cookies, Inbox inbox) {
        Matcher cookie = TOKEN.matcher(cookies);
        return cookie.find() && inbox.isToken(cookie.group(1));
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
