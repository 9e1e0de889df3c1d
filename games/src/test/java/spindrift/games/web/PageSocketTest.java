package spindrift.games.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.WebSocket;
import java.util.List;
import java.util.concurrent.CompletionStage;
import java.util.concurrent.Semaphore;
import java.util.concurrent.TimeUnit;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.FrameSize;
import spindrift.games.session.Inbox;
import spindrift.games.take.Game;
import spindrift.games.take.Launch;

class PageSocketTest {
    private static final int MESSAGES = 5;
    /** So long that it is still being written when a send that does not wait returns. */
    private static final String MESSAGE = "x".repeat(1 << 23);

    @Test
    void noMessageIsLeftInTheWriteQueue() throws InterruptedException {
        Inbox inbox = new Inbox();
        WebSite site = new WebSite(Game.of("g", List.of(), new Launch.WebPage("", false, List.of())));
        PageSocket socket = PageSocket.open(inbox, new FrameSize(16, 16), site);
        Semaphore received = new Semaphore(0);
        try {
            WebSocket page = HttpClient.newHttpClient()
                    .newWebSocketBuilder()
                    .header("Cookie", PageServer.COOKIE + "=" + inbox.token())
                    .buildAsync(URI.create("ws://127.0.0.1:" + socket.port()), new WebSocket.Listener() {
                        @Override
                        public @Nullable CompletionStage<?> onText(WebSocket from, CharSequence text, boolean last) {
                            received.release(last ? 1 : 0);
                            from.request(1);
                            return null;
                        }
                    })
                    .join();
            // The client can finish its handshake before the server lists the connection.
            while (socket.getConnections().isEmpty()) {
                Thread.yield();
            }

            for (int message = 0; message < MESSAGES; message++) {
                socket.send(MESSAGE);
                assertThat(socket.getConnections()).noneMatch(connection -> connection.hasBufferedData());
            }

            assertThat(received.tryAcquire(MESSAGES, 1, TimeUnit.MINUTES)).isTrue();
            page.abort();
        } finally {
            socket.close();
        }
    }
}
