package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraRig;
import spindrift.core.error.BadInputException;
import spindrift.core.math.Vec3;
import spindrift.core.time.Clocks;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.world.source.WorldSource;
import spindrift.world.state.SceneSnapshot;

class RigsTest {
    private static final String COVE = "island 'cove', at: [100, -900]";
    private static final String SHIP = "weather { }; ship('tern') { start at: [0, -60], heading: 90, speed: 5 }";

    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    /** Returns the camera after saving and opening the film, as a farm node gets it. */
    private CameraRig rig(String body, String camera) {
        return rigOf(FilmJson.read(FilmJson.write(scripts.load(Scripts.shot("", body, camera)))), 0);
    }

    private static CameraRig rigOf(Film film, int shot) {
        return new CameraRig(film.shots().get(shot).camera());
    }

    private static void assertNear(Vec3 actual, double x, double y, double z) {
        assertThat(actual.minus(new Vec3(x, y, z)).length()).as("%s", actual).isLessThan(1e-6);
    }

    @Test
    void anOrbitGoesAsFarRoundAsItsKeysSay() {
        CameraRig rig = rig("", """
                orbit around: [10, 5, -100], radius: keys([0, 20], [4, 60]), height: keys([0, 0], [4, 60]),
                    bearing: keys([0, 0], [4, 360, 'linear'])""");

        assertNear(rig.poseAt(0).position(), 10, 5, -120);
        assertNear(rig.poseAt(1).position(), 36.25, 14.375, -100);
        assertNear(rig.poseAt(2).position(), 10, 35, -60);
        assertNear(rig.poseAt(2).forward(), 0, -0.6, -0.8);
    }

    @Test
    void anOrbitCirclesAnIslandBeforeAndAfterItsShotToo() {
        CameraRig rig = rig(COVE + "; location 2.km, 3.km", "orbit 'cove', radius: 800, period: 8.s");

        assertNear(rig.poseAt(0).position(), 100, 200, -100);
        assertNear(rig.poseAt(-2).position(), 900, 200, -900);
        assertNear(rig.poseAt(10).position(), -700, 200, -900);
        assertNear(rig.poseAt(0).forward().times(Math.hypot(200, 800)), 0, -200, -800);
        assertNear(
                rig(COVE, "at 0, 30, -900; lookAt 'cove', offset: [0, 30, 0]")
                        .poseAt(1)
                        .forward(),
                1,
                0,
                0);
    }

    @Test
    void anOrbitOfAnActorTakesKeys() {
        Film film = scripts.load(Scripts.shot("", SHIP, "orbit 'tern', radius: keys([0, 20], [2, 50]), bearing: 90"));
        Vec3 shipM = new WorldSource(film).actorsAt(0).actors().get(0).poseAt(2).positionM();

        assertNear(rigOf(film, 0).poseAt(2).position().minus(shipM).flat().atHeight(0), 50, 0, 0);
    }

    @Test
    void aCraneKeepsItsArmAndItsHeadLooksOutLevel() {
        String crane = "crane base: [1, 3, 0], arm: 10, swing: keys([0, 0], [4, 270]), lift: keys([0, 0], [4, 30])";
        CameraRig rig = rig("", crane);

        assertNear(rig.poseAt(0).position(), 1, 3, -10);
        assertNear(rig.poseAt(4).position(), 1 - Math.sqrt(75), 8, 0);
        assertNear(rig.poseAt(2).forward(), Math.sqrt(0.5), 0, Math.sqrt(0.5));
        assertThat(rig.poseAt(1.234).position().minus(new Vec3(1, 3, 0)).length())
                .isCloseTo(10, within(1e-9));
        assertNear(rig("", crane + ", pitch: -30").poseAt(0).forward(), 0, -0.5, -Math.sqrt(0.75));
        assertNear(rig("", crane + "; lookAt 50, 3, -10").poseAt(0).forward(), 1, 0, 0);
    }

    @Test
    void aKeysEasingLeadsAllThatItStatesAndTheRestTakeTheCamerasOwn() {
        CameraRig rig = rig("", """
                key 4.s, at: [0, 9, -80]
                key 0.s, at: [0, 9, 0], yaw: 350, lens: 20
                key 2.s, at: [0, 9, -40], yaw: 70, roll: 8, lens: 100, ease: 'cubic-in'
                ease 'linear'""");

        assertNear(rig.poseAt(1).position(), 0, 9, -5);
        assertNear(rig.poseAt(1).forward(), 0, 0, -1);
        assertThat(Math.toDegrees(Math.asin(rig.poseAt(1).up().x()))).isCloseTo(1, within(1e-9));
        assertThat(rig.poseAt(1).lensMm()).isCloseTo(30, within(1e-9));
        assertNear(rig.poseAt(2.5).position(), 0, 9, -50);
    }

    @Test
    void aZoomTakesEasingsInItsKeys() {
        CameraRig rig = rig("", "at 0, 9, 0; lens keys([0.s, 20.mm], [2.s, 60.mm], [3.s, 24.mm, 'hold'], ease: 'out')");

        assertThat(DoubleStream.of(1, 2.99, 3).map(timeS -> rig.poseAt(timeS).lensMm()))
                .containsExactly(50.0, 60.0, 24.0);
    }

    @Test
    void aDollyGoesAsFarAsItsSpeedIntegratesToAndComesInMoving() {
        String path = "dolly through: [[0, 9, 0], [0, 9, -1], [0, 9, -500]], speed: ";
        CameraRig rig = rig("speed 0.1", path + "keys([0, 6], [3, 24, 'in'], [4, 0, 'linear'])");

        assertNear(rig.poseAt(-1).position(), 0, 9, 6);
        assertNear(rig.poseAt(1.5).position(), 0, 9, -11.25);
        assertNear(rig.poseAt(9).position(), 0, 9, -48);
        assertNear(rig.poseAt(9).forward(), 0, 0, -1);
    }

    @Test
    void aSpeedRampShowsTheWorldOfTheTimeThatItIntegratesTo() {
        WorldSource source = new WorldSource(scripts.load("""
                scene('bay') { time '00:00'; %s }
                def view = { follow 'tern', offset: [25, 12, 60] }
                shot('ramp', scene: 'bay') { duration 4.s; speed keys([0.s, 1], [3.s, 0.25, 'out']); camera view }
                shot('real', scene: 'bay') { duration 4.s; camera view }
                """.formatted(SHIP)));

        for (int frame = 0; frame <= 90; frame += 9) {
            double left = 1 - frame / 90.0;
            assertThat(source.sceneSecondsAt(frame))
                    .isCloseTo(frame / 120.0 + 0.75 * (1 - left * left * left), within(1e-8));
        }
        SceneSnapshot ramped = source.snapshotAt(90);
        SceneSnapshot real = source.snapshotAt(120 + 45);
        assertThat(ramped.clocks()).isEqualTo(new Clocks(1.5, 1.5));
        assertThat(ramped.drawList()).isEqualTo(real.drawList());
        assertThat(ramped.sea()).isEqualTo(real.sea());
        assertThat(ramped.camera().position()).isEqualTo(real.camera().position());
    }

    @Test
    void shakeFollowsTheFilmsSeedAndTheShotAndNothingElse() {
        String film = """
                film { seed %s }
                def held = { at 0, 9, 0; shake 1 }
                shot('a') { duration 2.s; %s; camera held }
                shot('b') { duration 2.s; %s; camera held }
                """;
        Film plain = scripts.load(film.formatted(1, "", ""));
        CameraPose pose = rigOf(plain, 0).poseAt(0.51);

        assertThat(rigOf(scripts.load(film.formatted(1, "random()", "dissolve 1.s"), Scripts.fps("24")), 0)
                        .poseAt(0.51))
                .isEqualTo(pose);
        assertThat(rigOf(plain, 1).poseAt(0.51)).isNotEqualTo(pose);
        assertThat(rigOf(scripts.load(film.formatted(2, "", "")), 0).poseAt(0.51))
                .isNotEqualTo(pose);
        Film pinned = scripts.load(film.replace("shake 1", "shake 1, seed: 7").formatted(1, "", ""));
        assertThat(rigOf(pinned, 0).poseAt(0.51)).isEqualTo(rigOf(pinned, 1).poseAt(0.51));
    }

    @Test
    void theAmountOfShakeIsKeyed() {
        CameraRig rig = rig("", "at 0, 9, 0; shake keys([1.s, 0], [2.s, 3])");
        Vec3 north = new Vec3(0, 0, -1);
        double usual =
                rig("", "at 0, 9, 0; shake 1").poseAt(3).forward().minus(north).length();

        assertNear(rig.poseAt(0.9).forward(), 0, 0, -1);
        assertNear(rig.poseAt(0.9).position(), 0, 9, 0);
        assertThat(rig.poseAt(3).forward().minus(north).length() / usual).isCloseTo(3, within(0.01));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            orbit radius: 5                                       | around:
            orbit 'cave', radius: 5                               | Did you mean 'cove'?
            orbit 'cove', radius: 5, bearing: 3, period: 4.s      | not both
            crane base: [0, 3, 0], arm: 5, lift: 100              | A crane's lift must be
            at 0, 9, 0; crane base: [0, 3, 0], arm: 5             | given twice
            at 0, 9, 0; ease 'sine-inout'                         | Did you mean 'sine-in-out'?
            key 0.s, at: [0, 9, 0], ease: 'in'; key 1.s, yaw: 5   | Move it to the next key
            at 0, 9, 0; lens keys([0, 20, 'in'], [1, 30])         | Move it to the next key
            at 0, 9, 0; lens keys([0, 5], [1, 99, 'back-in'])     | its easing overshoots
            at 0, 9, 0; shake keys([0, 0], [1, -1])               | The amount of shake must be
            at 0, 9, 0; clamp smoothing: 1.s                      | clearance:
            """)
    void aMistakeIsRejectedOnItsLine(String camera, String message) {
        BadInputException refusal = scripts.refusal(Scripts.shot("", COVE, camera));

        assertThat(refusal).hasMessageContaining(message);
        assertThat(refusal.line()).hasValue(6);
    }
}
