package spindrift.studio.preview;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import spindrift.engine.error.BadInputException;

/** Handles the preview page's HTTP requests. No part of a request ever names a file. */
final class Routes implements HttpHandler {
    /** The timeout of a long poll for a new revision. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    /** The longest interval between status responses, so that the page can detect a lost connection. */
    private static final Duration HEARTBEAT = Duration.ofSeconds(2);

    /** The longest wait for lint. A browser's tabs share six connections, so none waits for a whole check. */
    private static final Duration LINT_WAIT = Duration.ofMillis(250);

    /** Distinguishes this server's revisions from those of an earlier one on the same port. */
    private final String serverId = UUID.randomUUID().toString();

    private final Path script;
    private final Door door;
    private final Desk desk;
    private final Easel easel;
    private final BackgroundLint lint;

    Routes(Path script, Door door, Desk desk, Easel easel, BackgroundLint lint) {
        this.script = script;
        this.door = door;
        this.desk = desk;
        this.easel = easel;
        this.lint = lint;
    }

    @Override
    public void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            answer(exchange).sendTo(exchange);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private Reply answer(HttpExchange exchange) throws InterruptedException {
        URI address = exchange.getRequestURI();
        String path = Objects.requireNonNullElse(address.getRawPath(), "");
        if (address.isAbsolute() || !door.admits(exchange.getRequestHeaders(), path)) {
            return Reply.text(Reply.FORBIDDEN, "The preview answers only its own page, at 127.0.0.1 or localhost.");
        }
        if (!exchange.getRequestMethod().equals("GET")) {
            return Reply.text(Reply.WRONG_METHOD, "The preview answers only GET.");
        }
        try {
            return route(path, new Query(Objects.requireNonNullElse(address.getRawQuery(), "")));
        } catch (CancellationException e) {
            return Reply.STALE;
        } catch (BadInputException e) {
            return Reply.text(Reply.BAD_REQUEST, String.valueOf(e.getMessage()));
        } catch (ExecutionException e) {
            return Reply.text(
                    Reply.FAILED,
                    Trouble.of(Objects.requireNonNullElse(e.getCause(), e)).message());
        } catch (RuntimeException e) {
            return Reply.text(Reply.FAILED, Trouble.of(e).message());
        }
    }

    private Reply route(String path, Query query) throws InterruptedException, ExecutionException {
        return switch (path) {
            case "/" -> Reply.resource("page.html", "text/html");
            case "/page.css" -> Reply.resource("page.css", "text/css");
            case "/page.js",
                    "/controls.js",
                    "/lint.js",
                    "/pictures.js",
                    "/pose.js",
                    "/server.js",
                    "/status.js",
                    "/views.js" -> Reply.resource(path.substring(1), "text/javascript");
            case "/film" -> Reply.json(PageJson.edition(serverId, script, news(query)));
            case "/camera" -> camera(cutFor(query), query);
            case "/draft", "/true" -> picture(cutFor(query), query, path.equals("/true"));
            case "/findings" -> findings(cutFor(query), query);
            default -> Reply.text(Reply.NOT_FOUND, "The preview has no such page.");
        };
    }

    /** Waits for another revision. If the page sends its {@code reading} flag, a change in that ends the wait too. */
    private Edition news(Query query) throws InterruptedException {
        long known = query.whole("after");
        Optional<Boolean> reading = query.value("reading").map(Boolean::parseBoolean);
        return reading.isPresent()
                ? desk.await(now -> now.number() != known || now.reading() != reading.get(), HEARTBEAT)
                : desk.await(now -> now.number() != known && now.number() > 0, PATIENCE);
    }

    private Cut cutFor(Query query) {
        Edition edition = desk.edition();
        long asked = query.whole("edition");
        return edition.cut().filter(any -> edition.number() == asked).orElseThrow(CancellationException::new);
    }

    private static Reply camera(Cut cut, Query query) {
        return Reply.json(PageJson.camera(cut, query.frameIn(cut)));
    }

    private Reply picture(Cut cut, Query query, boolean sharp) throws InterruptedException, ExecutionException {
        Order order = new Order(cut, query.frameIn(cut), query.value("camera").map(Stance::parse), sharp);
        return Reply.picture(easel.order(query.value("tab").orElse(""), order).get());
    }

    private Reply findings(Cut cut, Query query) throws InterruptedException, ExecutionException {
        return lint.resultOf(query.whole("edition"), cut, LINT_WAIT)
                .map(result -> Reply.json(PageJson.lint(cut, result)))
                .orElse(Reply.STALE);
    }
}
