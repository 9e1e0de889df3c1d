package spindrift.studio.preview;

import com.fasterxml.jackson.databind.JsonNode;
import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.charset.StandardCharsets;
import java.util.Map;
import java.util.Objects;
import spindrift.core.frame.Frame;

/** An HTTP response to the preview page. */
final class PreviewResponse {
    static final int OK = 200;
    static final int BAD_REQUEST = 400;
    static final int FORBIDDEN = 403;
    static final int NOT_FOUND = 404;
    static final int WRONG_METHOD = 405;
    static final int FAILED = 500;

    /** The empty response to a request that is superseded, or whose result is not ready. */
    static final PreviewResponse STALE = new PreviewResponse(204, Map.of(), new byte[0]);

    private static final Map<String, String> SECURITY_HEADERS = Map.of(
            "Cache-Control", "no-store",
            "X-Content-Type-Options", "nosniff",
            "Cross-Origin-Resource-Policy", "same-origin",
            "Content-Security-Policy",
                    "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:;"
                            + " base-uri 'none'; form-action 'none'; frame-ancestors 'none'");

    private final int status;
    private final Map<String, String> headers;
    private final byte[] body;

    private PreviewResponse(int status, Map<String, String> headers, byte[] body) {
        this.status = status;
        this.headers = headers;
        this.body = body;
    }

    static PreviewResponse text(int status, String sentence) {
        return of(status, "text/plain", sentence + "\n");
    }

    static PreviewResponse json(JsonNode value) {
        return of(OK, "application/json", value.toString());
    }

    static PreviewResponse resource(String name, String type) {
        try (InputStream in = Objects.requireNonNull(PreviewResponse.class.getResourceAsStream(name), name)) {
            return of(OK, type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns an image as raw RGB bytes: on loopback, compression would only cost time. */
    static PreviewResponse image(Frame frame) {
        return new PreviewResponse(
                OK,
                Map.of(
                        "Content-Type",
                        "application/octet-stream",
                        "X-Size",
                        frame.size().toString()),
                frame.rgb());
    }

    private static PreviewResponse of(int status, String type, String text) {
        return new PreviewResponse(
                status, Map.of("Content-Type", type + "; charset=utf-8"), text.getBytes(StandardCharsets.UTF_8));
    }

    void sendTo(HttpExchange exchange) throws IOException {
        SECURITY_HEADERS.forEach(exchange.getResponseHeaders()::set);
        headers.forEach(exchange.getResponseHeaders()::set);
        boolean bare = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, bare ? -1 : body.length);
        if (!bare) {
            exchange.getResponseBody().write(body);
        }
    }
}
