package spindrift.games.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.json.JsonMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.Map;
import java.util.Scanner;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import java.util.function.Consumer;
import spindrift.core.error.MachineException;
import spindrift.core.task.DaemonThreads;
import spindrift.games.process.GameLog;

/** A client of Chromium's DevTools protocol, over the browser's own pipe, so that no debugging port is open. */
final class DevTools {
    /** The session of the browser itself. */
    static final String BROWSER = "";

    private static final JsonMapper JSON = JsonMapper.builder(JsonFactory.builder()
                    // A screenshot is one long string.
                    .streamReadConstraints(StreamReadConstraints.builder()
                            .maxStringLength(Integer.MAX_VALUE)
                            .build())
                    .build())
            .build();

    private static final int ANSWER_WAIT_S = 120;

    private final OutputStream out;
    private final Map<Integer, Consumer<JsonNode>> waiting = new ConcurrentHashMap<>();
    private final CompletableFuture<JsonNode> ended = new CompletableFuture<>();
    private final GameLog log;
    private volatile Consumer<JsonNode> listener = event -> {};
    private int lastId;

    DevTools(Process browser, GameLog log) {
        this.log = log;
        out = browser.getOutputStream();
        DaemonThreads.start("devtools", () -> read(browser.getInputStream()));
    }

    /** Sets the receiver of events. It runs on the reading thread, so it may {@link #post} but not {@link #call}. */
    void onEvent(Consumer<JsonNode> receiver) {
        listener = receiver;
    }

    private void read(InputStream in) {
        try (Scanner messages = new Scanner(in, UTF_8).useDelimiter("\0")) {
            while (messages.hasNext()) {
                JsonNode message = JSON.readTree(messages.next());
                Consumer<JsonNode> answer = waiting.remove(message.path("id").asInt());
                if (answer != null) {
                    answer.accept(message);
                } else if (message.has("method")) {
                    listener.accept(message);
                }
            }
        } catch (IOException e) {
            log.append("Spindrift could not read the browser's message: " + e.getMessage());
        } finally {
            ended.complete(JSON.createObjectNode().put("error", "it has ended"));
            waiting.values().forEach(answer -> answer.accept(ended.join()));
        }
    }

    /** Sends a command, and does not wait for its answer. */
    void post(String session, String method, Consumer<ObjectNode> parameters) {
        send(session, method, parameters, answer -> {});
    }

    /** Sends a command, and runs something on the reading thread when it is answered. */
    void postThen(String session, String method, Consumer<ObjectNode> parameters, Runnable next) {
        send(session, method, parameters, answer -> next.run());
    }

    /** Sends a command, and returns its result. */
    JsonNode call(String session, String method, Consumer<ObjectNode> parameters) {
        CompletableFuture<JsonNode> answer = new CompletableFuture<>();
        send(session, method, parameters, answer::complete);
        try {
            JsonNode message = ended.isDone() ? ended.join() : answer.get(ANSWER_WAIT_S, TimeUnit.SECONDS);
            if (message.has("error")) {
                throw new MachineException(
                        "The browser failed at " + method + ": " + message.get("error") + "." + log.tail());
            }
            return message.path("result");
        } catch (ExecutionException | TimeoutException e) {
            throw new MachineException("The browser did not answer " + method + "." + log.tail(), e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new CancellationException();
        }
    }

    private synchronized void send(
            String session, String method, Consumer<ObjectNode> parameters, Consumer<JsonNode> answer) {
        int id = ++lastId;
        ObjectNode message = JSON.createObjectNode().put("id", id).put("method", method);
        if (!session.equals(BROWSER)) {
            message.put("sessionId", session);
        }
        parameters.accept(message.putObject("params"));
        waiting.put(id, answer);
        try {
            out.write(JSON.writeValueAsBytes(message));
            out.write(0);
            out.flush();
        } catch (IOException e) {
            // The browser has ended, which the reading thread reports.
        }
    }
}
