package spindrift.studio.preview;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.HttpURLConnection;
import java.net.URI;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import spindrift.core.error.BadInputException;
import spindrift.core.task.DaemonThreads;
import spindrift.games.take.GameEvent;
import spindrift.games.take.InputFile;

/** Serves the page in which a person plays a game, on loopback only, under a path that is the run's secret. */
public final class RecordServer implements AutoCloseable {
    private static final int MAX_BODY_BYTES = 1 << 20;
    private static final JsonMapper JSON = new JsonMapper();

    private final Recorder recorder;
    private final String prefix = "/" + UUID.randomUUID() + "/";
    private final ExecutorService threads = Executors.newCachedThreadPool(DaemonThreads.named("record-http"));
    private final HttpServer server;

    /** Starts the server. Port 0 picks a free port. */
    public RecordServer(Recorder recorder, int port) {
        this.recorder = recorder;
        server = PreviewServer.listenOn(port);
        server.createContext(prefix, this::handle);
        server.setExecutor(threads);
        server.start();
    }

    public URI address() {
        return URI.create("http://127.0.0.1:" + server.getAddress().getPort() + prefix);
    }

    private void handle(HttpExchange exchange) throws IOException {
        try (exchange) {
            respond(exchange).sendTo(exchange);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
    }

    private PreviewResponse respond(HttpExchange exchange) throws IOException, InterruptedException {
        try {
            return switch (exchange.getRequestURI().getPath().substring(prefix.length())) {
                case "" -> PreviewResponse.resource("record/page.html", "text/html");
                case "page.css" -> PreviewResponse.resource("record/page.css", "text/css");
                case "page.js" -> PreviewResponse.resource("record/page.js", "text/javascript");
                case "picture" ->
                    picture(new QueryString(
                            Objects.toString(exchange.getRequestURI().getRawQuery(), "")));
                case "inputs" -> accept(JSON.readTree(exchange.getRequestBody().readNBytes(MAX_BODY_BYTES)));
                default -> PreviewResponse.text(HttpURLConnection.HTTP_NOT_FOUND, "There is no such page.");
            };
        } catch (BadInputException | JsonProcessingException e) {
            return PreviewResponse.text(HttpURLConnection.HTTP_BAD_REQUEST, String.valueOf(e.getMessage()));
        }
    }

    private PreviewResponse picture(QueryString query) throws InterruptedException {
        return recorder.pictureAfter(query.wholeNumber("from") - 1)
                .map(latest -> PreviewResponse.image(latest.frame())
                        .with("X-Tick", String.valueOf(latest.tick()))
                        .with("X-Tick-Rate", String.valueOf(recorder.tickRate())))
                .orElse(PreviewResponse.STALE);
    }

    private PreviewResponse accept(JsonNode message) {
        List<GameEvent> events = message.path("events")
                .valueStream()
                .map(InputFile::eventOf)
                .filter(event ->
                        event.type() == GameEvent.EventType.POINTER || GameEvent.KEY_CODES.contains(event.name()))
                .toList();
        recorder.accept(events, message.path("playing").asBoolean());
        if (message.path("finished").asBoolean()) {
            recorder.finish();
        }
        return PreviewResponse.STALE;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        server.stop(0);
    }
}
