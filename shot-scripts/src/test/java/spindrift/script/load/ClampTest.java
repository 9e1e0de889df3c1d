package spindrift.script.load;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.nio.file.Path;
import java.util.DoubleSummaryStatistics;
import java.util.HashMap;
import java.util.Map;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.DoubleStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.core.camera.CameraPose;
import spindrift.core.camera.CameraRig;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Vec3;
import spindrift.film.Film;
import spindrift.film.json.FilmJson;
import spindrift.ocean.spectrum.SeaState;
import spindrift.ocean.surface.WaterSurface;
import spindrift.ocean.surface.WaveComponents;
import spindrift.world.source.WorldSource;

class ClampTest {
    private Scripts scripts;

    @BeforeEach
    void useFolder(@TempDir Path folder) {
        scripts = new Scripts(folder);
    }

    private static CameraRig rigOf(Film film) {
        return new CameraRig(film.shots().get(0).camera());
    }

    /** Compares with the sum of all rendered waves, at a frame rate whose frames fall between the clamp's ticks. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', quoteCharacter = '`', textBlock = """
            4 | weather { wind 15; swell 2 }; location 2.km, 1.km                  | at { t -> [9 * t, -1, 0] }; shake 3
            2 | weather { wind keys([0, 4], [100, 16]) }; speed action: 1, sky: 50 | at 0, 0, 0
            """)
    void itKeepsItsClearanceOverTheDrawnWavesAndComesNearIt(int seconds, String body, String camera) {
        Film film = scripts.load(
                Scripts.shot("", body, camera + "; clamp clearance: 0.5").replace("4.s", seconds + ".s"),
                Scripts.fps("7"));
        WorldSource source = new WorldSource(FilmJson.read(FilmJson.write(film)));
        Map<SeaState, WaveComponents> modes = new HashMap<>();

        DoubleSummaryStatistics gapsM = LongStream.range(0, source.timeline().frameCount())
                .mapToObj(source::snapshotAt)
                .mapToDouble(sample -> {
                    Vec3 eyeM = sample.camera().position();
                    WaveComponents all = modes.computeIfAbsent(sample.sea().state(), WaveComponents::of);
                    return eyeM.y()
                            - new WaterSurface(
                                            sample.seed(), all, sample.clocks().actionS())
                                    .heightAt(eyeM.flat().plus(sample.locationM()));
                })
                .summaryStatistics();

        assertThat(gapsM.getMin()).isBetween(0.5, 1.1);
    }

    @Test
    void itClimbsAnIslandSmoothlyKeepsItsAimAndIsLeftAloneElsewhere() {
        Film film = scripts.load("""
                shot('a') {
                    duration 20.s
                    island 'stack', recipe: 'spire', seed: 2, radius: 60
                    camera { dolly through: [[-300, 9, 0], [300, 9, 0]], speed: 30; lookAt 0, 0, -500; clamp clearance: 3 }
                }""");
        ActorEnvironment setting = new WorldSource(film).actorsAt(0).environment();
        CameraRig rig = rigOf(film);
        DoubleUnaryOperator heightM = timeS -> rig.poseAt(timeS).position().y();
        DoubleSummaryStatistics groundM = new DoubleSummaryStatistics();
        DoubleSummaryStatistics gapsM = new DoubleSummaryStatistics();
        DoubleSummaryStatistics accelerationsMps2 = new DoubleSummaryStatistics();

        for (double timeS = 0; timeS < 20; timeS += 0.0071) {
            Vec3 eyeM = rig.poseAt(timeS).position();
            groundM.accept(setting.terrain().heightM(eyeM.flat(), Detail.ADAPTIVE));
            gapsM.accept(eyeM.y() - setting.terrain().heightM(eyeM.flat(), Detail.ADAPTIVE));
            accelerationsMps2.accept(Math.abs(
                    (heightM.applyAsDouble(timeS - 0.02) - 2 * eyeM.y() + heightM.applyAsDouble(timeS + 0.02)) / 4e-4));
        }

        assertThat(groundM.getMax()).isGreaterThan(25);
        assertThat(gapsM.getMin()).isBetween(3.0, 6.0);
        // A smoothstep to the top over the two seconds of smoothing peaks at 1.5 times its height, in m/s².
        assertThat(accelerationsMps2.getMax()).isLessThan(2 * groundM.getMax());
        assertThat(DoubleStream.of(0, 3, 17, 20).map(heightM)).containsOnly(9.0);
        CameraPose top = rig.poseAt(10);
        assertThat(top.forward().dot(new Vec3(0, 0, -500).minus(top.position()).normalized()))
                .isCloseTo(1, within(1e-12));
    }

    @Test
    void neitherTheFrameRateNorADissolveMovesIt() {
        String script =
                Scripts.shot("", "weather { }", "key 0.s, at: [0, 3, 0]; key 3.s, at: [9, -1, 0]; clamp clearance: 1");
        CameraRig plain = rigOf(scripts.load(script));
        CameraRig other = rigOf(scripts.load(
                script + "shot('b') { duration 2.s; dissolve 2.s; camera { at 0, 9, 0 } }", Scripts.fps("24")));

        for (double timeS = 0; timeS < 4; timeS += 0.11) {
            assertThat(other.poseAt(timeS)).isEqualTo(plain.poseAt(timeS));
        }
        assertThat(other.poseAt(4.9).position().y()).isBetween(0.5, 2.5);
    }

    @Test
    void withoutWavesItStopsAtTheSeabed() {
        String clamp = "; clamp clearance: 2, waves: false";

        assertThat(rigOf(scripts.load(Scripts.shot("", "", "at 0, -5, 0" + clamp)))
                        .poseAt(1)
                        .position()
                        .y())
                .isEqualTo(-5);
        assertThat(rigOf(scripts.load(Scripts.shot("", "", "at 0, -99, 0" + clamp)))
                        .poseAt(1)
                        .position()
                        .y())
                .isCloseTo(-30, within(1e-9));
    }

    @Test
    void inFastMotionItClearsTheHighestPossibleCrest() {
        Film film = scripts.load(Scripts.shot("", "weather { wind 12 }; speed 40", "at 0, 0, 0; clamp clearance: 1"));
        double significantM = Scripts.sample(film, 0).sea().state().significantHeightM();

        assertThat(rigOf(film).poseAt(2).position().y()).isCloseTo(1 + 1.5 * significantM, within(0.05));
    }
}
