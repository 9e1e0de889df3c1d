package spindrift.studio.preview;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import spindrift.engine.frame.Frame;

/** An HTTP response to the preview page. */
final class Reply {
    static final int OK = 200;
    static final int BAD_REQUEST = 400;
    static final int FORBIDDEN = 403;
    static final int NOT_FOUND = 404;
    static final int WRONG_METHOD = 405;
    static final int FAILED = 500;

    /** The empty response to a request that is superseded, or whose result is not ready. */
    static final Reply STALE = new Reply(204, Map.of(), new byte[0]);

    private static final Map<String, String> ALWAYS = Map.of(
            "Cache-Control", "no-store",
            "X-Content-Type-Options", "nosniff",
            "Cross-Origin-Resource-Policy", "same-origin",
            "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
                            + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'");

    private final int status;
    private final Map<String, String> headers;
    private final byte[] body;

    private Reply(int status, Map<String, String> headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    static Reply text(int status, String sentence) {
        return of(status, "text/plain", sentence + "\n");
    }

    static Reply json(JsonNode value) {
        return of(OK, "application/json", value.toString());
    }

    static Reply resource(String name, String type) {
        try (InputStream in = Objects.requireNonNull(Reply.class.getResourceAsStream(name), name)) {
            return of(OK, type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns an image as raw RGB bytes: on loopback, compression would only cost time. */
    static Reply picture(Frame frame) {
        return new Reply(
                OK,
                Map.of(
                        "Content-Type",
                        "application/octet-stream",
                        "X-Size",
                        frame.size().toString()),
                frame.rgb());
    }

    private static Reply of(int status, String type, String text) {
        return new Reply(
                status, Map.of("Content-Type", type + "; charset=utf-8"), text.getBytes(StandardCharsets.UTF_8));
    }

    void sendTo(HttpExchange exchange) throws IOException {
        ALWAYS.forEach(exchange.getResponseHeaders()::set);
        headers.forEach(exchange.getResponseHeaders()::set);
        boolean bare = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, bare ? -1 : body.length);
        if (!bare) {
            exchange.getResponseBody().write(body);
        }
    }
}
