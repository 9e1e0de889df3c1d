package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.SocketTimeoutException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.frame.Frame;

/** Films 2D web games in a real browser. Each paints what it sees as colours, which the tests read back. */
@Tag("browser")
class WebGameTest {
    private static final String TEN_FRAMES =
            "game('g') { web 'game/'; %s }\nshot('a', game: 'g') { duration 10.frames; %s }";

    @TempDir
    Path folder;

    /** Writes a page whose script can call {@code paint(column, red, green, blue)}, for columns 10 pixels wide. */
    private GameFilm page(String code) {
        return new GameFilm(folder)
                .file("game/index.html", """
                <canvas width=160 height=90></canvas><script>
                const context = document.querySelector('canvas').getContext('2d');
                function paint(column, red, green = 0, blue = 0) {
                  context.fillStyle = `rgb(${red} ${green} ${blue})`;
                  context.fillRect(10 * column, 0, 10, 90);
                }
                function eachFrame(draw) { requestAnimationFrame((time) => { draw(time); eachFrame(draw); }); }
                """ + code + "</script>")
                .script(TEN_FRAMES.formatted("", ""));
    }

    private static List<Integer> column(Frame frame, int column) {
        return GameFilm.pixel(frame, 10 * column + 5, 45);
    }

    @Test
    void everyClockShowsTheTickAndInputsComeOnTheirs() {
        GameFilm film = page("""
                const born = Date.now(); let frames = 0, beats = 0, held = 0, down = false, called = 0, clicked = 0;
                setInterval(() => beats++, 25);
                onkeydown = (event) => down = event.code === 'KeyW' && event.key === 'w' && event.keyCode === 87;
                onkeyup = () => down = false;
                context.canvas.onclick = (event) => clicked = event.offsetX;
                eachFrame((time) => {
                  held += down;
                  paint(0, Math.round(time / 2), Math.round(performance.now() / 2), Math.round((new Date() - born) / 2));
                  paint(1, frames++, beats, held);
                  paint(2, called, clicked);
                });
                """)
                .script(
                        TEN_FRAMES.formatted(
                                "",
                                "press 'KeyW', at: 0.1.s, hold: 0.1.s; call 'called = 77', at: 0.2.s; click 0.25, 0.5, at: 0.s"));

        film.render("out");

        assertThat(column(film.frame("out", 0), 0)).containsExactly(0, 0, 0);
        assertThat(column(film.frame("out", 9), 0)).containsExactly(150, 150, 150);
        assertThat(column(film.frame("out", 9), 1)).containsExactly(18, 12, 6);
        assertThat(column(film.frame("out", 5), 2).get(0)).isZero();
        assertThat(column(film.frame("out", 6), 2)).containsExactly(77, 40, 0);
    }

    @Test
    void everyGeneratorFollowsTheSeedEvenOneSeededByTheClock() {
        GameFilm film = page("""
                const worker = new Worker(URL.createObjectURL(new Blob(['setInterval(() => postMessage(Math.random()), 10)'])));
                let state = Date.now() % 9973, told = 0;
                worker.onmessage = (event) => told = event.data;
                eachFrame(() => {
                  paint(0, Math.random() * 255, Math.random() * 255, Math.random() * 255);
                  paint(1, ...crypto.getRandomValues(new Uint8Array(3)));
                  paint(2, ...[0, 2, 4].map((at) => parseInt(crypto.randomUUID().substr(at, 2), 16)));
                  paint(3, told * 255, told * 65536 % 255);
                  paint(4, state = state * 75 % 251);
                });
                """);

        film.render("out");
        film.render("other", "-p", "seed=2");

        film.assertSameAlone("out", 7);
        for (int column = 0; column < 4; column++) {
            assertThat(column(film.frame("out", 7), column))
                    .isNotEqualTo(column(film.frame("other", 7), column))
                    .isNotEqualTo(column(film.frame("out", 6), column));
        }
    }

    @Test
    void loadsArriveInTheOrderAskedBeforeTheClockMoves() {
        GameFilm film = page("""
                let arrived = 0;
                const asked = (order) => () => paint(arrived++, order, performance.now());
                fetch('large.bin').then(asked(10));
                const request = new XMLHttpRequest();
                request.onload = asked(20); request.open('GET', 'large.bin'); request.send();
                Object.assign(new Image(), { onload: asked(30), src: 'dot.svg' });
                import('./late.js').then(asked(40));
                fetch('dot.svg').then(asked(50));
                const worker = new Worker('slow.js');
                worker.onmessage = asked(60); worker.postMessage(0);
                """)
                .file("game/large.bin", "x".repeat(30_000_000))
                .file("game/dot.svg", "<svg xmlns='http://www.w3.org/2000/svg' width='1' height='1'/>")
                .file("game/late.js", "await fetch('large.bin');")
                .file(
                        "game/slow.js",
                        "onmessage = async () => { await (await fetch('large.bin')).text(); postMessage(1); };");

        film.render("out", "--frames", 0);

        assertThat(IntStream.range(0, 6).mapToObj(index -> column(film.frame("out", 0), index)))
                .containsExactlyElementsOf(IntStream.rangeClosed(1, 6)
                        .mapToObj(order -> List.of(10 * order, 0, 0))
                        .toList());
    }

    @Test
    void tickZeroWaitsUntilTheGameIsReady() {
        GameFilm film =
                page("setTimeout(() => { window.game = true; let n = 100; eachFrame(() => paint(0, n++)); }, 5000);")
                        .script(TEN_FRAMES.formatted("ready 'window.game'", ""));

        film.render("out", "--frames", 3);

        // The game drew once in the tick that made it ready.
        assertThat(column(film.frame("out", 3), 0).get(0)).isEqualTo(107);
    }

    @Test
    void theWholePageHasItsHtmlWithAnimationsOnTheTick() {
        GameFilm film = new GameFilm(folder)
                .file("game/index.html", """
                <style>
                  body { margin: 0; background: #000 }
                  div { position: absolute; width: 4px; height: 4px }
                  #moving { top: 10px; background: #f00; animation: move 1s linear }
                  @keyframes move { from { left: 0 } to { left: 60px } }
                </style>
                <div id=moving></div><div id=HUD style="top: 30px; background: #0f0"></div>
                """)
                .script(TEN_FRAMES
                        .formatted("viewport 80, 45", "hide 'HUD'")
                        .replace("'game/'", "'game/', page: true"));

        film.render("out");

        GameFilm.assertMarkAt(film.frame("out", 9), 0, 2 * (18 + 2), 2 * (10 + 2));
        assertThat(GameFilm.marked(film.frame("out", 9), 1)).isEmpty();
        film.assertSameAlone("out", 9);
    }

    @Test
    void aTransparentCanvasShowsTheBackgroundBehindItButNotTheHtmlAroundIt() {
        GameFilm film = page(
                "paint(0, 200);</script><style>body { margin: 0; background: linear-gradient(#00f, #00f) } p { position: fixed; inset: 0; background: #0f0 }</style><p></p><script>");

        film.render("out", "--frames", 1);

        assertThat(column(film.frame("out", 1), 0)).containsExactly(200, 0, 0);
        assertThat(column(film.frame("out", 1), 8)).containsExactly(0, 0, 255);
    }

    @Test
    void aVideoPlaysByTheTick() {
        for (int frame = 0; frame < 12; frame++) {
            Fixtures.greyPng(folder.resolve("clip/" + frame + ".png"), 64, 36, 20 * frame);
        }
        Spindrift.run("encode", folder.resolve("clip/#.png"), "--fps", 25, "-o", folder.resolve("game/clip.webm"))
                .expect(0);
        GameFilm film = page("""
                const video = Object.assign(document.createElement('video'), { muted: true, src: 'clip.webm' });
                video.play();
                eachFrame(() => context.drawImage(video, 0, 0, 160, 90));
                """);

        film.render("out");

        // At 0.3 s the clip is half way through its frame 7.
        assertThat(column(film.frame("out", 9), 3).get(0)).isCloseTo(140, within(4));
    }

    @Test
    void aPageThatLoadsFilesFromAboveItsFolderIsToldItsRootAndIsFilmedFromThere() throws Exception {
        String script = "game('g') { web 'site/my games/red/?level=2'%s }\nshot('a', game: 'g') { duration 1.frames }";
        GameFilm film = new GameFilm(folder)
                .file("site/my games/red/index.html", "<canvas></canvas><script type=module src=js/main.js></script>")
                .file("site/my games/red/js/main.js", "import '../../../lib/paint.js';")
                .file("site/lib/paint.js", """
                        const context = document.querySelector('canvas').getContext('2d');
                        context.fillStyle = `rgb(${21 * new URLSearchParams(location.search).get('level')} 0 0)`;
                        context.fillRect(0, 0, 300, 150);
                        """);

        Spindrift.Run refused = Spindrift.runApart(
                folder, "inspect", film.script(script.formatted("")).script(), "--cache", film.cache());
        assertThat(refused.expect(2).err()).contains("js/main.js loads ../../lib/paint.js", "root: 'site'");

        film.script(script.formatted(", root: 'site'")).render("out");
        assertThat(GameFilm.pixel(film.frame("out", 0), 80, 45)).containsExactly(42, 0, 0);

        Path starter = folder.resolve("starter.groovy");
        Spindrift.Run init =
                Spindrift.run("init", starter, "--game", folder.resolve("site/my games/red"), "--cache", film.cache());
        assertThat(init.expect(0).err()).doesNotContain("warning");
        assertThat(starter).content().contains("web 'site/my games/red/', root: 'site/'");
    }

    @Test
    void anAddressOnTheNetworkIsAnErrorUntilItIsMappedOrBlocked() {
        GameFilm film =
                page("</script><script src='https://cdn.example.com/lib/v1/paint.js'></script><script>fetch('https://stats.example.com/hit').catch(() => paint(1, 99));")
                        .file("vendor/paint.js", "paint(0, 42);");

        assertThat(film.run("still", "-o", folder.resolve("a.png")).expect(2).err())
                .contains("https://cdn.example.com/lib/v1/paint.js", "map '", "to: '");

        film.script(TEN_FRAMES.formatted(
                        "map 'https://cdn.example.com/lib/v1/', to: 'vendor'; block 'https://stats.example.com/'", ""))
                .render("out", "--frames", 0);
        assertThat(column(film.frame("out", 0), 0).get(0)).isEqualTo(42);
        assertThat(column(film.frame("out", 0), 1).get(0)).isEqualTo(99);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "fetch('http://127.0.0.1:%d/').catch(() => {})",
                "new WebSocket('ws://127.0.0.1:%d/')",
                "location = 'http://127.0.0.1:%d/'"
            })
    void aGameCannotReachAServerOnThisMachine(String code) throws IOException {
        try (ServerSocket server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
            GameFilm film = page(code.formatted(server.getLocalPort()));

            assertThat(film.run("still", "-o", folder.resolve("a.png"))
                            .expect(2)
                            .err())
                    .contains("127.0.0.1:" + server.getLocalPort());

            server.setSoTimeout(1);
            assertThatThrownBy(server::accept).isInstanceOf(SocketTimeoutException.class);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '"', textBlock = """
            setTimeout(() => null.wheel, 100)          | timeout 60.s                    | at tick 6 (0.1 s). It threw TypeError
            Promise.reject(new Error('no level'))      | timeout 60.s                    | no level
            setTimeout(() => { for (;;); }, 100)       | timeout 5.s                     | did not answer for 5 s
            void 0                                     | timeout 5.s; ready 'window.no'  | 'window.no' never came true
            """)
    void aFailureIsExplainedWithTheGamesLog(String code, String words, String message) {
        GameFilm film = page("console.log('loading level 3');" + code).script(TEN_FRAMES.formatted(words, ""));

        assertThat(film.run("still", "-o", folder.resolve("a.png")).expect(2).err())
                .contains("film.groovy:3", message, "loading level 3");
    }

    @Test
    void aWordThatTheGameCannotFollowIsAnError() {
        GameFilm film = page("paint(0, 1);");

        assertThat(film.script(TEN_FRAMES.formatted("", "camera { at 0, 1, 5 }"))
                        .run("inspect")
                        .expect(2)
                        .err())
                .contains("no 3D camera");
        assertThat(film.script(TEN_FRAMES.formatted("", "hide 'Hud'"))
                        .run("inspect")
                        .expect(2)
                        .err())
                .contains("no object 'Hud'");
    }
}
