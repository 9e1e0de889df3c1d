package spindrift.studio.preview;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpHandler;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutionException;
import spindrift.engine.error.BadInputException;
import spindrift.studio.lint.Lint;

/** Answers the page's few questions. No part of a request ever names a file. */
final class Routes implements HttpHandler {
    /** How long the page's question about a new edition is held open. */
    private static final Duration PATIENCE = Duration.ofSeconds(20);

    private final Path script;
    private final Door door;
    private final Desk desk;
    private final Easel easel;
    private final Lint lint;

    Routes(Path script, Door door, Desk desk, Easel easel, Lint lint) {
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
            case "/page.js", "/pose.js", "/pictures.js", "/views.js" ->
                Reply.resource(path.substring(1), "text/javascript");
            case "/film" -> Reply.json(PageJson.edition(script, desk.after(query.whole("after"), PATIENCE)));
            case "/camera" -> camera(cutFor(query), query);
            case "/draft", "/true" -> picture(cutFor(query), query, path.equals("/true"));
            case "/findings" -> findings(cutFor(query));
            default -> Reply.text(Reply.NOT_FOUND, "The preview has no such page.");
        };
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
        return Reply.picture(easel.order(order).get());
    }

    private Reply findings(Cut cut) {
        long edition = desk.edition().number();
        synchronized (lint) {
            return Reply.json(PageJson.findings(cut, lint.check(cut.timeline(), cut.shots(), () -> {
                if (desk.edition().number() != edition || Thread.currentThread().isInterrupted()) {
                    throw new CancellationException();
                }
            })));
        }
    }
}
