package spindrift.studio.preview;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.net.Socket;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.Semaphore;
import java.util.concurrent.locks.LockSupport;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import spindrift.core.error.BadInputException;
import spindrift.core.error.MachineException;
import spindrift.core.math.Vec3;
import spindrift.ocean.foam.FoamTick;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.studio.storyboard.DraftStates;
import spindrift.world.source.WorldSource;

/** The preview server's HTTP behaviour, as a client sees it. */
@Timeout(120)
class PreviewServerTest {
    private static final String SCRIPT =
            "shot('a') { duration 4.s; weather { wind 9 }; camera { at { t -> [t, 9, 0] } } }\n";
    private static final HttpClient CLIENT = HttpClient.newHttpClient();

    @TempDir
    Path folder;

    private PreviewFixture fixture;

    @BeforeEach
    void start() throws Exception {
        fixture = new PreviewFixture(folder, SCRIPT);
        film(0);
    }

    @AfterEach
    void stop() throws InterruptedException {
        fixture.close();
    }

    private CompletableFuture<HttpResponse<String>> ask(String question) {
        return CLIENT.sendAsync(
                HttpRequest.newBuilder(fixture.preview.address().resolve(question))
                        .build(),
                HttpResponse.BodyHandlers.ofString());
    }

    private JsonNode film(long after) throws Exception {
        return new ObjectMapper().readTree(ask("/film?after=" + after).get().body());
    }

    /** Clients refuse to send most of these, so they are written by hand. */
    private int statusOf(String request, String... headers) throws IOException {
        int port = fixture.preview.address().getPort();
        try (Socket socket = new Socket(fixture.preview.address().getHost(), port)) {
            String text = request + " HTTP/1.1\r\n"
                    + Arrays.stream(headers).map(header -> header + "\r\n").collect(Collectors.joining()) + "\r\n";
            socket.getOutputStream().write(text.replace("PORT", "" + port).getBytes(StandardCharsets.US_ASCII));
            return Integer.parseInt(
                    new String(socket.getInputStream().readNBytes(12), StandardCharsets.US_ASCII).substring(9));
        }
    }

    @Test
    void itAnswersOnlyItsOwnPageAndServesNothingElse() throws IOException {
        String own = "Host: 127.0.0.1:PORT";
        assertThat(statusOf("GET /", own)).isEqualTo(200);
        assertThat(statusOf("GET /film?after=0", "Host: localhost:PORT", "Origin: http://localhost:PORT"))
                .isEqualTo(200);
        assertThat(statusOf("GET /", own, "Sec-Fetch-Site: cross-site", "Sec-Fetch-Dest: document"))
                .isEqualTo(200);
        for (String host : List.of("other.test:PORT", "127.0.0.1", "127.0.0.1:1", "localhost.other.test:PORT")) {
            assertThat(statusOf("GET /", "Host: " + host)).as(host).isEqualTo(403);
        }
        for (String origin : List.of("http://other.test", "null", "http://127.0.0.1:1", "https://127.0.0.1:PORT")) {
            assertThat(statusOf("GET /film?after=0", own, "Origin: " + origin))
                    .as(origin)
                    .isEqualTo(403);
        }
        assertThat(statusOf("GET /")).isEqualTo(403);
        assertThat(statusOf("GET /", own, "Host: other.test")).isEqualTo(403);
        assertThat(statusOf("GET /draft?edition=1&frame=0", own, "Sec-Fetch-Site: cross-site"))
                .isEqualTo(403);
        assertThat(statusOf("POST /", own)).isEqualTo(405);
        for (String path : List.of(
                "/film.groovy", "/../film.groovy", "/%2e%2e/page.js", "/Preview.class", fixture.script.toString())) {
            assertThat(statusOf("GET " + path, own)).as(path).isEqualTo(404);
        }
        for (String query :
                List.of("frame=120", "frame=-1", "", "frame=0&camera=1,2", "frame=0&camera=0,9,0,0,91,0,35")) {
            assertThat(statusOf("GET /draft?edition=1&" + query, own)).as(query).isEqualTo(400);
        }
        assertThat(fixture.renders).isEmpty();
    }

    @Test
    void aPortThatIsTakenIsBadInput() {
        int port = fixture.preview.address().getPort();
        assertThatThrownBy(() -> new PreviewServer(fixture.script, null, null, port, line -> {}))
                .isInstanceOf(BadInputException.class)
                .hasMessageContaining("port " + port);
    }

    @Test
    void itReloadsForAnIncludeThatAppearsAndForAFileThatIsRead() throws Exception {
        fixture.save(fixture.script, "include 'more.groovy'");
        assertThat(film(1).at("/error/message").asText()).isNotEmpty();
        assertThat(film(1).at("/film/shots/0/name").asText()).isEqualTo("a");

        fixture.save(folder.resolve("path.csv"), "time,x,y,z,yaw\n0,1,20,3,0\n");
        fixture.save(folder.resolve("more.groovy"), "shot('b') { duration 1.s; camera { replay 'path.csv' } }");
        assertThat(film(2).path("error").toString()).isEmpty();

        fixture.save(folder.resolve("path.csv"), "time,x,y,z,yaw\n0,1,30,3,0\n");
        film(3);
        assertThat(ask("/draft?edition=3&frame=0").get().statusCode()).isEqualTo(204);
        ask("/draft?edition=4&frame=0").get();
        assertThat(fixture.last().camera().position()).isEqualTo(new Vec3(1, 30, 3));
    }

    @Test
    void aSaveCancelsAScriptsEndlessLoop() throws Exception {
        Path begun = folder.resolve("begun");
        fixture.save(fixture.script, "new File('" + begun + "').text = ''\nwhile (true) { sleep(5) }");
        while (!Files.exists(begun)) {
            Thread.sleep(10);
        }
        Files.writeString(fixture.script, SCRIPT.replace("'a'", "'mended'"));
        assertThat(film(1).at("/film/shots/0/name").asText()).isEqualTo("mended");
    }

    @Test
    void scrubbingDropsSupersededRequests() throws Exception {
        Semaphore begun = new Semaphore(0);
        Semaphore gate = new Semaphore(0);
        fixture.before = checkpoint -> {
            begun.release();
            gate.acquireUninterruptibly();
        };
        CompletableFuture<HttpResponse<String>> first = ask("/draft?edition=1&frame=0");
        begun.acquire();
        CountDownLatch dropped = new CountDownLatch(4);
        List<CompletableFuture<Integer>> rest = IntStream.rangeClosed(1, 5)
                .mapToObj(frame -> ask("/draft?edition=1&frame=" + frame)
                        .thenApply(HttpResponse::statusCode)
                        .whenComplete((status, fault) -> dropped.countDown()))
                .toList();
        dropped.await();
        gate.release(2);
        assertThat(first.get().statusCode()).isEqualTo(200);
        assertThat(rest).map(CompletableFuture::join).containsExactlyInAnyOrder(204, 204, 204, 204, 200);
        assertThat(fixture.renders).hasSize(2);
    }

    @Test
    void aSaveCancelsAFullFrameAndAFailedRenderDoesNotStopTheServer() throws Exception {
        Semaphore begun = new Semaphore(0);
        fixture.before = checkpoint -> {
            begun.release();
            while (true) {
                checkpoint.run();
                LockSupport.parkNanos(1_000_000);
            }
        };
        CompletableFuture<HttpResponse<String>> fullQuality = ask("/true?edition=1&frame=0");
        begun.acquire();
        fixture.save(fixture.script, SCRIPT.replace("[t, 9", "[t, 12"));
        assertThat(fullQuality.get().statusCode()).isEqualTo(204);
        film(1);

        fixture.before = checkpoint -> {
            throw new MachineException("The device is lost.");
        };
        assertThat(ask("/draft?edition=2&frame=0").get().body()).contains("The device is lost.");
        fixture.before = checkpoint -> {};
        assertThat(ask("/draft?edition=2&frame=0").get().statusCode()).isEqualTo(200);
    }

    @Test
    void aFullFrameHasTheFilmsStateAndALaterDraftReusesItsFoam() throws Exception {
        ask("/true?edition=1&frame=60").get();
        assertThat(fixture.last().state())
                .isEqualTo(new WorldSource(ScriptLoader.load(fixture.script, Overrides.NONE)).stateAt(60));
        ask("/draft?edition=1&frame=60&camera=0,30,0,0,0,0,35").get();
        assertThat(DraftStates.foamOf(fixture.last().state())).hasSize(FoamTick.HISTORY_TICKS + 1);
        ask("/draft?edition=1&frame=0").get();
        assertThat(DraftStates.foamOf(fixture.last().state())).hasSize(DraftStates.FOAM_TICKS);
    }
}
