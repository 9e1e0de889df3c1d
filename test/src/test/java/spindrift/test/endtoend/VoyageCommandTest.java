package spindrift.test.endtoend;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.actors.ship.Fleet;
import spindrift.actors.state.FleetState;
import spindrift.film.Film;
import spindrift.script.load.ScriptLoader;
import spindrift.script.words.Overrides;
import spindrift.world.scene.WorldScene;
import spindrift.world.state.SceneActors;

class VoyageCommandTest {
    private static final String SCRIPT = """
            shot('a') {
                duration 1.s
                location 2.km, 0
                weather { wind 12 }
                ship('tern') { start at: [5, 0], heading: 90, speed: 5; helm 1.s, rudder: param('rudder', 0.5) }
                camera { at 0, param('height', 9), 50 }
            }
            """;

    private static final String FIGHT = """
            shot('a') {
                duration 1.s
                weather { wind 8; fog 0.3 }
                ship('tern') { start at: [param('x', 0), 0], heading: 90, speed: 5; crew 8 }
                ship('sea, "wolf"') { start at: [0, 300], heading: 90, speed: 5; helm 2.s, rudder: param('rudder', 0.0) }
                ship('gull') {
                    start at: [0, -90], heading: 90, speed: 5
                    guns 2, speed: param('speed', 160); fire at: 2.5.s, target: 'tern'
                }
                camera { follow 'tern', offset: [0, param('height', 9), 50] }
            }
            """;

    @TempDir
    Path folder;

    @Test
    @Tag("process")
    void aRecordVerifiesWithAnyCameraOrRateAndNamesTheFirstTickThatDiffers() throws IOException, InterruptedException {
        Path script = Fixtures.script(folder, SCRIPT);
        Path run = folder.resolve("run.csv");
        Spindrift.run("voyage", script, "--record", run, "--for", "3s").expect(0);

        assertThat(Spindrift.runApart(
                                folder, "voyage", script, "--verify", run, "--fps", 24, "-p", "height=40", "--json")
                        .expect(0)
                        .json()
                        .get("ticks")
                        .asInt())
                .isEqualTo(181);
        assertThat(Spindrift.run("voyage", script, "--verify", run, "-p", "rudder=0.6")
                        .expect(1)
                        .out())
                .contains("Tick 60, at 1.000 s", "in 'tern'");
    }

    @Test
    void aRecordPlaysBackAsAGhostWhereTheShipWas() {
        Path script = Fixtures.script(folder, SCRIPT);
        Spindrift.run("voyage", script, "--record", folder.resolve("run.csv"), "--for", "2s")
                .expect(0);
        Path withGhost = Fixtures.script(
                folder, SCRIPT.replace("camera", "ship('ghost') { replay 'run.csv', ghost: true }; camera"));
        JsonNode actors = Spindrift.run("inspect", withGhost, "--frames", 20)
                .expect(0)
                .jsonLines()
                .get(0)
                .get("actors");

        assertThat(actors.at("/tern/position/0").asDouble()).isCloseTo(5 + 5 * 20 / 30.0, within(0.01));
        for (String key : List.of("position/0", "position/1", "position/2", "up/0", "up/2")) {
            assertThat(actors.at("/ghost/" + key).asDouble())
                    .isCloseTo(actors.at("/tern/" + key).asDouble(), within(0.001));
        }
    }

    @Test
    void verifyingNamesTheShipThatDiffersAmongOthers() throws IOException {
        Path script = Fixtures.script(folder, FIGHT);
        Path run = folder.resolve("run.csv");
        Spindrift.run("voyage", script, "--record", run, "--for", "4s").expect(0);

        Spindrift.run("voyage", script, "--verify", run, "--fps", "23.976", "-p", "height=40")
                .expect(0);
        JsonNode steered = Spindrift.run("voyage", script, "--verify", run, "-p", "rudder=0.1", "--json")
                .expect(1)
                .json();
        assertThat(steered.get("firstDifference").asInt()).isEqualTo(120);
        assertThat(steered.get("actor").asText()).isEqualTo("sea, \"wolf\"");
        assertThat(steered.get("actors")).hasSize(1);
        assertThat(Spindrift.run("voyage", script, "--verify", run, "-p", "speed=150")
                        .expect(1)
                        .out())
                .contains("in 'gull'.");

        Fixtures.script(folder, FIGHT.replace("ship('tern')", "ship('new') { start at: [900, 0] }; ship('tern')"));
        assertThat(Spindrift.run("voyage", script, "--verify", run).expect(1).out())
                .contains("Tick 0,", "in 'new'.");
    }

    @Test
    void aRecordWithNoHashForEachShipNamesTheFirstIfHerPoseDiffers() throws IOException {
        Path script = Fixtures.script(folder, FIGHT);
        Path run = folder.resolve("run.csv");
        Spindrift.run("voyage", script, "--record", run, "--for", "3s").expect(0);
        Files.writeString(run, Files.readString(run).replaceAll("(?m),[^,\n]*,[^,\n]*$", ""));

        assertThat(Files.readAllLines(run).get(0)).endsWith("roll,formatVersion");
        Spindrift.run("voyage", script, "--verify", run).expect(0);
        assertThat(Spindrift.run("voyage", script, "--verify", run, "-p", "x=1")
                        .expect(1)
                        .out())
                .contains("in 'tern'.");
        assertThat(Spindrift.run("voyage", script, "--verify", run, "-p", "rudder=0.1", "--json")
                        .expect(1)
                        .json()
                        .get("actor")
                        .isNull())
                .isTrue();
        Spindrift.run("voyage", script, "--record", run, "--for", "1s").expect(0);
    }

    /** scripts/voyage-test relies on this fight to reach each part of the simulation within a minute. */
    @Test
    void aFightWithSailsACollisionAndASinkingVerifiesAtAnyRateAndCamera() {
        Path script = Spindrift.ROOT.resolve("test/src/test/resources/voyages/melee.groovy");
        Film film = ScriptLoader.load(script, Overrides.NONE);
        Fleet fleet = Fleet.of(
                SceneActors.of(WorldScene.allOf(film).get(0), film.seed()).environment());
        FleetState end = fleet.stateAt(3600);

        assertThat(end.conditions().get(1).damage().sinkingS()).isPresent();
        assertThat(end.motions().get(2).sails().set()).isPositive();
        assertThat(end.motions().get(3).headingDeg())
                .as("the heading of a ship that only a collision turns")
                .isNotZero();
        for (String shot : List.of("melee", "aftermath")) {
            Path run = folder.resolve(shot + ".csv");
            Spindrift.run("voyage", script, "--shot", shot, "--record", run, "--for", "15s")
                    .expect(0);
            Spindrift.run("voyage", script, "--shot", shot, "--verify", run, "--fps", "23.976", "-p", "height=40")
                    .expect(0);
        }
    }

    @Test
    void aScriptWithNoShipIsRefused() {
        assertThat(Spindrift.run("voyage", Spindrift.SHOTS.resolve("hello.groovy"), "--record", folder.resolve("x.csv"))
                        .expect(2)
                        .err())
                .contains("has a ship");
    }
}
