package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.camera.CameraPose;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.film.timeline.Timeline;

class CameraTest {
    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    @Test
    void yawFrom350To10TurnsTwentyDegreesThroughNorth() {
        List<CameraPose> poses = poses("key 0.s, at: [0, 9, 0], yaw: 350; key 2.s, yaw: 10");

        assertThat(poses.stream().map(CameraTest::yawDeg).toList()).isSorted();
        assertThat(yawDeg(poses.get(0))).isCloseTo(-10, within(1e-9));
        assertThat(yawDeg(poses.get(30))).isCloseTo(0, within(1e-9));
        assertThat(yawDeg(poses.get(60))).isCloseTo(10, within(1e-9));
    }

    @Test
    void aHoldIsStillAndNeverOvershot() {
        List<Double> heights = poses("[50, 2, 2, 50].eachWithIndex { y, i -> key i.s, at: [0, y, 0] }").stream()
                .map(pose -> pose.position().y())
                .toList();

        assertThat(heights).allMatch(y -> y >= 2 && y <= 50);
        assertThat(heights.subList(30, 61)).containsOnly(2.0);
        assertThat(heights.get(15)).isStrictlyBetween(10.0, 40.0);
    }

    @ParameterizedTest
    @ValueSource(strings = {"[0, 9, 0], [1, 9, 0], [100, 9, 0]", "[0, 9, 0], [0, 9, -1], [30, 20, -95]"})
    void aDollyKeepsItsSpeedOverUnevenPoints(String points) {
        List<CameraPose> poses = poses("dolly through: [" + points + "], speed: 10");

        for (int frame = 1; frame < poses.size(); frame++) {
            Vec3 step = poses.get(frame).position().minus(poses.get(frame - 1).position());
            assertThat(step.length()).isCloseTo(10.0 / 30, withinPercentage(1));
            assertThat(poses.get(frame).forward().dot(step.normalized())).isGreaterThan(0.99);
        }
    }

    @Test
    void aDollyRestsAtItsEndUnlessItLoops() {
        String square = "dolly through: [[0, 9, 0], [9, 9, 0], [9, 9, 9], [0, 9, 9], [0, 9, 0]], speed: 20";
        List<CameraPose> looped = poses(square + ", loop: true");

        assertThat(poses(square).subList(70, 120))
                .extracting(CameraPose::position)
                .containsOnly(new Vec3(0, 9, 0));
        for (int frame = 1; frame < looped.size(); frame++) {
            Vec3 step = looped.get(frame).position().minus(looped.get(frame - 1).position());
            assertThat(step.length()).isCloseTo(20.0 / 30, withinPercentage(1));
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "[0, 20, 20 - 10 * t]",
                "[10 * t - 20.1, 20, 0]",
                "[0.01, 20, 10 * t - 20]",
                "[7 * t - 14, 20, 7 * t - 14]"
            })
    void flyingOverTheTargetNeverFlips(String path) {
        List<CameraPose> poses = poses("at { t -> " + path + " }; lookAt 0, 0, 0");

        for (int frame = 1; frame < poses.size(); frame++) {
            CameraPose pose = poses.get(frame);
            assertThat(pose.forward().dot(pose.position().normalized())).isCloseTo(-1, within(1e-9));
            assertThat(pose.up().dot(pose.forward())).isCloseTo(0, within(1e-9));
            assertThat(pose.up().dot(poses.get(frame - 1).up())).isGreaterThan(Math.cos(Math.toRadians(10)));
        }
        assertThat(poses.get(119).right().y()).isCloseTo(0, within(1e-9));
        assertThat(poses.get(119).up().y()).isPositive();
    }

    @Test
    void anglesFollowTheCompass() {
        CameraPose east = poses("key 0.s, at: [0, 9, 0], yaw: 90, pitch: 30").get(0);
        CameraPose rolled = poses("key 0.s, at: [0, 9, 0], roll: 30").get(0);

        assertThat(east.forward().minus(new Vec3(Math.sqrt(0.75), 0.5, 0)).length())
                .isLessThan(1e-12);
        assertThat(rolled.right().y()).isCloseTo(-0.5, within(1e-12));
    }

    @Test
    void keysMayMixTargetsAndAngles() {
        List<CameraPose> poses = poses("key 0.s, at: [0, 9, 0], lookAt: [100, 9, 0]; key 2.s, yaw: 150");

        assertThat(yawDeg(poses.get(0))).isCloseTo(90, within(1e-9));
        assertThat(yawDeg(poses.get(30))).isCloseTo(120, within(1e-9));
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "lens 20.mm; key 0.s, at: [0, 9, 0]; key 2.s, lens: 60",
                "at 0, 9, 0; lens keys([0, 20.mm], [2.s, 60.mm])"
            })
    void theLensZooms(String camera) {
        List<CameraPose> poses = poses(camera);
        assertThat(Stream.of(0, 30, 60, 90).map(frame -> poses.get(frame).lensMm()))
                .containsExactly(20.0, 40.0, 60.0, 60.0);
    }

    @Test
    void aFunctionGivesEveryFrameItsExactValue() {
        List<CameraPose> poses = poses("at { t -> [t * t, 8, 0] }; lookAt { t -> [t * t, 8, 50] }");

        for (int frame = 0; frame < poses.size(); frame++) {
            double timeS = frame / 30.0;
            assertThat(poses.get(frame).position()).isEqualTo(new Vec3(timeS * timeS, 8, 0));
            assertThat(poses.get(frame).forward().z()).isEqualTo(1);
        }
    }

    private List<CameraPose> poses(String camera) {
        Film film = scripts.load(Scripts.shot("", "", camera));
        assertThat(FilmJson.read(FilmJson.write(film))).isEqualTo(film);
        Timeline timeline = new Timeline(film);
        return LongStream.range(0, timeline.frameCount())
                .mapToObj(timeline::cameraAt)
                .toList();
    }

    private static double yawDeg(CameraPose pose) {
        return Math.toDegrees(Math.atan2(pose.forward().x(), -pose.forward().z()));
    }
}
