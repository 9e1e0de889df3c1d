package spindrift.studio.preview;

import static java.net.HttpURLConnection.HTTP_NO_CONTENT;
import static java.net.HttpURLConnection.HTTP_OK;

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
    /** The empty response to a request that is superseded, or whose result is not ready. */
    static final PreviewResponse STALE = new PreviewResponse(HTTP_NO_CONTENT, Map.of(), new byte[0]);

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

    static PreviewResponse text(int status, String message) {
        return of(status, "text/plain", message + "\n");
    }

    static PreviewResponse json(JsonNode value) {
        return of(HTTP_OK, "application/json", value.toString());
    }

    static PreviewResponse resource(String name, String type) {
        try (InputStream in = Objects.requireNonNull(PreviewResponse.class.getResourceAsStream(name), name)) {
            return of(HTTP_OK, type, new String(in.readAllBytes(), StandardCharsets.UTF_8));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Returns an image as raw RGB bytes: on loopback, compression would only cost time. */
    static PreviewResponse image(Frame frame) {
        return new PreviewResponse(
                HTTP_OK,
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
        boolean headersOnly = body.length == 0 || exchange.getRequestMethod().equals("HEAD");
        exchange.sendResponseHeaders(status, headersOnly ? -1 : body.length);
        if (!headersOnly) {
            exchange.getResponseBody().write(body);
        }
    }
}
