package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.entity.DrawList;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.ship.ShipActor;
import spindrift.core.camera.CameraPose;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.core.mesh.Grid;
import spindrift.film.Film;
import spindrift.ocean.surface.WaterSurface;
import spindrift.terrain.cook.IslandCooker;
import spindrift.world.scene.WorldScene;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

class ShipWordsTest {
    private static final String EAST = "ship('tern') { start at: [10, -50], heading: 90, speed: 5 }";
    private static final String CALM = "weather { wind 0 }; location 3.km, 2.km; ";
    private static final String HELM = "time,throttle,rudder\n0,1,0\n1.5,0.5,-0.25\n";

    @TempDir
    Path folder;

    private Film load(String body, String camera) {
        return new Scripts(folder).load(Scripts.shot("", body, camera));
    }

    private static void assertNear(Vec3 actual, double x, double y, double z) {
        assertThat(actual.minus(new Vec3(x, y, z)).length()).as("%s", actual).isLessThan(0.02);
    }

    private Film replay(String csv) {
        new Scripts(folder).write("run.csv", csv);
        return load("ship('tern') { replay 'run.csv' }", Scripts.FIXED);
    }

    @Test
    void followKeepsItsOffsetToStarboardUpAndAstern() {
        CameraPose camera = Scripts.sample(load(CALM + EAST, "follow 'tern', offset: [3, 0, 4]"), 60)
                .camera();

        assertNear(camera.position(), 16, 0, -47);
        assertNear(camera.forward(), 0.8, 0, -0.6);
    }

    @Test
    void aShipRunsAgroundOnTheCookedIsland() {
        Film film = load(
                "weather { wind 0 }; island 'rock', seed: 7, at: [0, -250], radius: 60; ship('tern') { start speed: 6; helm 0.s, throttle: 1 }",
                Scripts.FIXED);
        ShipActor ship = new WorldSource(film).actorsAt(0).ships().get(0);
        Grid groundM = new IslandCooker(
                        IslandCooker.cacheIn(Path.of(System.getProperty("spindrift.root"), "target/test-cache")))
                .island(WorldScene.allOf(film)
                        .get(0)
                        .islands()
                        .get(0)
                        .placed(Vec2.ZERO)
                        .spec())
                .ground()
                .heightM();
        Vec2 forefootM =
                ship.poseAt(90).pointToWorld(new Vec3(0, 0, -0.45 * 26)).flat();

        assertThat(ship.speedAt(90)).isCloseTo(0, within(0.1));
        assertThat(-groundM.at(forefootM.minus(new Vec2(0, -250)))).isBetween(1.65, 2.2);
    }

    @Test
    void anOrbitTurnsClockwiseAboutItsActor() {
        assertNear(
                Scripts.sample(load(CALM + EAST, "orbit 'tern', radius: 40, height: 7, period: 8.s, from: 0"), 60)
                        .camera()
                        .position(),
                60,
                7,
                -50);
    }

    @Test
    void aRideTakesTheDecksPitchAndRoll() {
        WorldSource source = new WorldSource(load("weather { wind 18 }; " + EAST, "ride 'tern', offset: [0, 4, 0]"));
        Pose ship = source.actorsAt(0).actors().get(0).poseAt(3);

        assertThat(ship.up().y()).isLessThan(0.9999);
        assertThat(source.timeline().cameraAt(90).up().minus(ship.up()).length())
                .isLessThan(1e-6);
        assertThat(source.timeline()
                        .cameraAt(90)
                        .position()
                        .minus(ship.pointToWorld(new Vec3(0, 4, 0)))
                        .length())
                .isLessThan(1e-6);
    }

    @Test
    void aCameraAfloatKeepsItsHeightOverTheWater() {
        Film film = load("weather { wind 14 }", "afloat at: [5, 5], height: 2");
        for (int frame : List.of(0, 50, 100)) {
            SceneSnapshot sample = Scripts.sample(film, frame);
            double waterM = new WaterSurface(
                            sample.seed(), sample.sea().state(), sample.clocks().actionS())
                    .heightAt(sample.eyeM().flat());

            assertThat(sample.eyeM().y() - waterM).isCloseTo(2, within(0.1));
        }
    }

    @Test
    void aCameraReplaysAFile() {
        new Scripts(folder).write("camera.csv", "Time (s);X;Y;Z;Yaw\n0;0;5;0;350\n2;1,5;6;0;90\n");
        CameraPose camera = Scripts.sample(load("", "replay 'camera.csv'"), 60).camera();

        assertNear(camera.position(), 1.5, 6, 0);
        assertNear(camera.forward(), 1, 0, 0);
    }

    @Test
    void everyRateAndSpeedShowsTheSameVoyage() {
        String body = "weather { wind 12 }; ship('tern') { start speed: 4; helm 0.s, throttle: 1, rudder: 1 }";
        DrawList expected = Scripts.sample(load(body, Scripts.FIXED), 15).drawList();

        assertThat(expected.itemsOf(ModelInstance.class)).isNotEmpty();
        assertThat(Scripts.sample(
                                new Scripts(folder).load(Scripts.shot("", body, "at 5, 50, 5"), Scripts.fps("24")), 12)
                        .drawList())
                .isEqualTo(expected);
        assertThat(Scripts.sample(load(body + "; speed 0.25", Scripts.FIXED), 60)
                        .drawList())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                HELM,
                "\uFEFFtime;throttle;rudder\r\n0;1;0\r\n1,5;0,5;-0,25\r\n",
                "Run of Tuesday,,\n\nRUDDER, Time ,Throttle,note\n0,0,1,\"go, go\"\n,,\n-0.25,1.5,0.5\n\n",
                "sep=\t\ntime\tthrottle\trudder\n0\t1\t0\n1.5E0\t.5\t\u22120.25"
            })
    void aSpreadsheetsFileIsTheSameRunAsHelmKeys(String csv) {
        assertThat(replay(csv))
                .isEqualTo(load(
                        "ship('tern') { helm 0.s, throttle: 1; helm 1.5.s, throttle: 0.5, rudder: -0.25 }",
                        Scripts.FIXED));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            2,fast,0  | row 4 | throttle, 'fast'
            2,1       | row 4 | rudder is empty
            2,3,0     | row 4 | from -1 to 1
            1,1,0     | row 4 | not later
            2,0,5,0,1 | row 4 | more cells
            """)
    void aBadRowIsNamedWithItsCause(String row, String place, String cause) {
        assertThatThrownBy(() -> replay(HELM + row)).hasMessageContainingAll(place, cause, "run.csv");
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            ship('tern') { }                                            | follow 'turn', offset: [0, 5, 9] | Did you mean 'tern'?
            ship('a') { }; ship('a') { }                                | at 0, 9, 0                       | 'a'
            ship('a') { helm 0.s, throttle: 2 }                         | at 0, 9, 0                       | from -1 to 1
            ship('a') { helm 0.s, rudder: 1; waypoints through: [[1, 2]] } | at 0, 9, 0                    | Remove one
            ship('a') { replay 'none.csv' }                             | at 0, 9, 0                       | none.csv
            ship('a', hull: 'yacht') { }                                | at 0, 9, 0                       | rowboat
            """)
    void aMistakeIsRefused(String body, String camera, String message) {
        assertThat(new Scripts(folder).refusal(Scripts.shot("", body, camera))).hasMessageContaining(message);
    }
}
