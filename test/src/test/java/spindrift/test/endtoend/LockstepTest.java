package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.cli.command.Commands;
import spindrift.cli.terminal.Terminal;
import spindrift.core.digest.Digest;
import spindrift.film.Film;
import spindrift.film.json.SavedVoyage;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;

class LockstepTest {
    private static final String SCRIPT = """
            def logs = param('logs', false)
            shot('a') {
                duration 8.s
                weather { wind param('wind', 9); fog 0.2 }
                ship('tern') { start heading: 90, speed: 4; guns 3, reload: 3.s; crew 8; if (logs) replay 'tern.csv' }
                ship('raider', hull: 'brig') {
                    start at: [0, -80], heading: 90, speed: 4; guns 2; crew 8, surgeon: true
                    if (logs) replay 'raider.csv'
                }
                ship('skiff', hull: 'rowboat') { start at: [0, 200] }
                camera { at 0, 9, 50 }
            }
            """;
    private static final Pattern PORT = Pattern.compile("on port (\\d+)");

    @TempDir
    Path folder;

    private Path script = Path.of("");

    /** A host that runs on another thread of this process. */
    private record RunningHost(int port, CompletableFuture<Integer> exitCode, StringWriter err) {
        String failure(int expected) {
            assertThat(exitCode.join()).as(err.toString()).isEqualTo(expected);
            return err.toString();
        }
    }

    @BeforeEach
    void writeFiles() throws IOException {
        script = Fixtures.script(folder, SCRIPT);
        Files.writeString(
                folder.resolve("tern.csv"),
                "time,throttle,rudder,fire_at,fire_aim\n0,1,0,raider,\n1.505,0.5,-0.2,,\n4.01,0.5,0.1,raider,masts\n");
        Files.writeString(
                folder.resolve("raider.csv"),
                "Time;Throttle;Rudder;Fire at;Fire at X;Fire at Z\n0,5;1;0,3;;;\n2;1;0;tern;;\n3;0,6;0;;40;-300\n");
        Files.writeString(folder.resolve("skiff.csv"), "time,throttle,rudder\n1,1,1\n");
    }

    private Object[] player(String ship, Object... more) {
        return Stream.concat(
                        Stream.of(
                                "voyage",
                                script,
                                "--play",
                                ship + "=" + folder.resolve(ship + ".csv"),
                                "--for",
                                "8s",
                                "--record",
                                recordOf(ship)),
                        Stream.of(more))
                .toArray();
    }

    private Path recordOf(String ship) {
        return folder.resolve(ship + "-run.csv");
    }

    private static int portIn(Callable<String> log, BooleanSupplier running) throws Exception {
        while (true) {
            boolean alive = running.getAsBoolean();
            Matcher port = PORT.matcher(log.call());
            if (port.find()) {
                return Integer.parseInt(port.group(1));
            }
            assertThat(alive).as(log.call()).isTrue();
            Thread.sleep(20);
        }
    }

    private RunningHost host(Object... more) throws Exception {
        StringWriter err = new StringWriter();
        Terminal terminal = new Terminal(new PrintWriter(Writer.nullWriter()), new PrintWriter(err), false);
        String[] words = Stream.concat(Stream.of(player("tern", "--listen", 0)), Stream.of(more))
                .map(String::valueOf)
                .toArray(String[]::new);
        CompletableFuture<Integer> exitCode = onThread(() -> Commands.run(words, terminal));
        return new RunningHost(portIn(err::toString, () -> !exitCode.isDone()), exitCode, err);
    }

    private static <T> CompletableFuture<T> onThread(Supplier<T> work) {
        return CompletableFuture.supplyAsync(work, task -> new Thread(task).start());
    }

    @Test
    @Tag("process")
    void twoProcessesAgreeAtEveryTickWithEachOtherAndWithASceneOfBothLogs() throws Exception {
        try (Spindrift.Child host = Spindrift.start(folder, List.of(), player("tern", "--listen", 0))) {
            int port = portIn(() -> Files.readString(host.err()), host.process()::isAlive);
            Spindrift.runApart(folder, player("raider", "--join", port)).expect(0);
            host.finish().expect(0);
        }

        assertThat(Files.readAllLines(recordOf("tern"))).hasSize(482).isEqualTo(Files.readAllLines(recordOf("raider")));
        Spindrift.run("voyage", script, "--verify", recordOf("tern"), "-p", "logs=true")
                .expect(0);
        JsonNode impacts = Spindrift.run("inspect", script, "-p", "logs=true", "--frames", 239)
                .expect(0)
                .jsonLines()
                .get(0)
                .get("impacts");
        assertThat(impacts.findValuesAsText("hit")).contains("tern", "raider");
        assertThat(Spindrift.run(
                                "voyage",
                                script,
                                "--verify",
                                recordOf("tern"),
                                "--play",
                                "tern=" + folder.resolve("tern.csv"))
                        .expect(1)
                        .out())
                .contains("Tick 30,", "in 'raider'.");
    }

    @Test
    void threePlayersAgree() throws Exception {
        RunningHost host = host("--players", 3);
        CompletableFuture<Spindrift.Run> second = onThread(() -> Spindrift.run(player("raider", "--join", host.port)));
        Spindrift.run(player("skiff", "--join", host.port)).expect(0);
        second.join().expect(0);

        assertThat(host.exitCode.join()).isZero();
        assertThat(recordOf("tern"))
                .hasSameTextualContentAs(recordOf("raider"))
                .hasSameTextualContentAs(recordOf("skiff"));
    }

    @ParameterizedTest
    @CsvSource({
        "raider, -p, wind=10, scenes differ",
        "raider, --for, 9s, the same --for",
        "tern, --fps, 24, Two players have the ship 'tern'"
    })
    void bothPlayersAreToldWhyTheyCannotStart(String ship, String flag, String value, String message) throws Exception {
        RunningHost host = host();

        assertThat(Spindrift.run(player(ship, "--join", host.port, flag, value))
                        .expect(2)
                        .err())
                .contains(message);
        assertThat(host.failure(2)).contains(message);
        assertThat(recordOf("tern")).doesNotExist();
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            quoteCharacter = '`',
            value = {
                "close | closed the connection at tick 1",
                "stall | sent nothing for 3 s at tick 1",
                "GET / HTTP/1.1 | not a lockstep message at tick 1",
                "{'kind':'inputs','tick':7,'inputs':[]} | the inputs of tick 7 at tick 1",
                "{'kind':'inputs','tick':1,'inputs':[{'ship':0,'controls':{'throttle':0,'rudder':0,'fire':null}}]} | does not play",
                "{'kind':'inputs','tick':1,'inputs':[{'ship':1,'controls':{'throttle':'NaN','rudder':0,'fire':null}}]} | not from -1 to 1"
            })
    void aFaultyPlayerEndsTheMatch(String conduct, String message) throws Exception {
        Film film = ScriptLoader.load(script, Overrides.NONE);
        String scene = Digest.of(new SavedVoyage(film.seed(), film.scenes().get(0)));
        RunningHost host = host("--timeout", conduct.equals("stall") ? "3s" : "60s");
        try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), host.port)) {
            String lines = "{'kind':'join','protocol':1,'scene':'" + scene + "','lastTick':480,'ships':[1]}\n"
                    + (conduct.matches("close|stall") ? "" : conduct + "\n");
            socket.getOutputStream().write(lines.replace('\'', '"').getBytes(StandardCharsets.UTF_8));
            if (conduct.equals("close")) {
                socket.shutdownOutput();
            }

            assertThat(host.failure(3)).contains("The player of 'raider'", message);
        }
        assertThat(recordOf("tern")).doesNotExist();
    }

    @Test
    void aHostThatNobodyJoinsGivesUp() throws Exception {
        assertThat(host("--timeout", "1s").failure(3)).contains("Only 1 of 2 players");
    }

    @ParameterizedTest
    @CsvSource(
            delimiter = '|',
            value = {
                "fire_at_x (cm),fire_at_z (cm) | 100,200 | no unit but metres",
                "fire_at_x,fire_at_z | 100, | needs both",
                "fire_at,fire_at_x | raider,5 | both at an actor and at a point",
                "fire_at,fire_aim | raider,sails | hull, waterline or masts"
            })
    void aMalformedFireOrderIsRefused(String headings, String cells, String message) throws IOException {
        Files.writeString(folder.resolve("tern.csv"), "time,throttle,rudder," + headings + "\n0,1,0," + cells + "\n");

        assertThat(Spindrift.run(player("tern")).expect(2).err()).contains(message);
    }

    @Test
    void aLogsFireOrdersAreChecked() throws IOException {
        Files.writeString(folder.resolve("tern.csv"), "time,throttle,rudder,fire_at\n0,1,0,rider\n");

        assertThat(Spindrift.run(player("tern")).expect(2).err()).contains("tern.csv", "Did you mean 'raider'");
        assertThat(Spindrift.run("inspect", script, "-p", "logs=true").expect(2).err())
                .contains(":5", "Did you mean 'raider'");
    }
}
