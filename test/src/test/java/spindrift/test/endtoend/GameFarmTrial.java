package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.junit.jupiter.api.io.TempDir;
import spindrift.farm.testing.Waiting;

/** Both example games on the real Temporal server, with real worker processes. {@code scripts/farm-test} runs it. */
@Timeout(600)
class GameFarmTrial {
    private static final String FILM = """
            game('dunes') { web '%1$s/web/game'; packages '%1$s/web/node_modules' }
            game('lake') { godot '%1$s/godot/game' }
            scene('run', game: 'dunes') { press 'KeyW', at: 0.s, hold: 9.s; track 'hero', 'Player' }
            scene('flight', game: 'lake') { press 'throttle', at: 0.s, hold: 9.s; track 'hero', 'Player' }
            ['run', 'flight', 'run', 'flight', 'run'].eachWithIndex { name, n ->
                shot("s$n", scene: name, from: (0.4 * n).s) {
                    duration 10.frames
                    camera { follow 'hero', offset: [3, 2, 12] }
                    if (n == 4) dissolve 4.frames
                }
            }
            """.formatted(Spindrift.ROOT.resolve("examples"));

    @TempDir
    Path folder;

    private Spindrift.Child worker(DevServer server, String name, String... flags) throws IOException {
        Stream<String> words =
                Stream.of("farm", "worker", "--server", server.address(), "--store", "store", "--name", name);
        Spindrift.Child worker = Spindrift.start(
                folder, List.of(), Stream.concat(words, Stream.of(flags)).toArray());
        Waiting.until(name + " is ready", () -> Files.readString(worker.err()).contains("is ready"));
        return worker;
    }

    @Test
    void twoWorkersThatAllowGamesGiveTheFramesOfALocalRender() throws Exception {
        GameFilm film = new GameFilm(folder).script(FILM);
        film.render("local");
        try (DevServer server = new DevServer(folder.resolve("server"), 255);
                Spindrift.Child plain = worker(server, "plain");
                Spindrift.Child one = worker(server, "one", "--allow-games");
                Spindrift.Child two = worker(server, "two", "--allow-games")) {
            Spindrift.run(
                            "farm",
                            "submit",
                            film.script(),
                            "--server",
                            server.address(),
                            "--store",
                            folder.resolve("store"),
                            "--cache",
                            film.cache(),
                            "-o",
                            folder.resolve("farm/####.png"),
                            "--wait")
                    .expect(0);

            IntStream.range(0, 50)
                    .forEach(frame -> assertThat(film.frame("farm", frame).rgb())
                            .as("frame %d", frame)
                            .isEqualTo(film.frame("local", frame).rgb()));
            assertThat(plain.err()).content().doesNotContain("frames");
            for (Spindrift.Child worker : List.of(one, two)) {
                assertThat(worker.err()).content().contains("frames");
                Waiting.until(
                        "its games end",
                        () -> worker.process().descendants().findAny().isEmpty());
            }
        }
    }
}
