package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.actors.gltf.GltfFile;
import spindrift.actors.gltf.GltfModel;
import spindrift.actors.gltf.GltfWriter;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;
import spindrift.engine.particle.Particles;
import spindrift.ocean.wake.SplashRing;

/** Renders emitters 18 m north of an eye that looks at them. */
@Tag("gl")
class ParticleRenderingTest {
    private static final double EYE_M = 20;
    private static final Rgb GREEN = new Rgb(0.02, 0.8, 0.02);

    @TempDir
    Path folder;

    private static Emitter emitter(EmitterKind kind, Vec3 atM, double ageS, Optional<Rgb> colour) {
        return new Emission(kind, 7, 1, colour, -ageS, Double.POSITIVE_INFINITY)
                .at(0, timeS -> new SourcePoint(atM, Vec3.UP, 1), timeS -> Vec2.ZERO)
                .orElseThrow();
    }

    /** Returns a column of smoke that hides the middle of the image. */
    private static Emitter smoke(double rangeM, Rgb colour) {
        return emitter(EmitterKind.SMOKE, new Vec3(0, EYE_M - 3, -rangeM), 20, Optional.of(colour));
    }

    private static TestScene scene(DrawItem... items) {
        return new TestScene().wind(1, 0.1).cover(0).camera(EYE_M, 0, 0, 30).items(items);
    }

    private ModelInstance pane(String rgba, String mode, double rangeM) throws IOException {
        String material = """
                "alphaMode": "%s", "extensions": {"KHR_materials_unlit": {}},
                "pbrMetallicRoughness": {"baseColorFactor": [%s]}""".formatted(mode, rgba);
        Path file = GltfWriter.square().write(folder, "", material, GltfWriter.ONE_NODE);
        Pose pose = Pose.of(new Vec3(0, EYE_M, -rangeM), 180, 0, 0);
        return ModelInstance.of(GltfModel.idOf(GltfFile.read(file).asset()), pose, 5);
    }

    /** Returns a channel's mean over the middle fortieth of the image. */
    private static double middle(Frame frame, int channel) {
        int width = frame.size().width();
        int side = width / 40;
        return IntStream.range(0, side * side)
                .map(i -> TestRenderer.level(
                        frame, (width - side) / 2 + i % side, (frame.size().height() - side) / 2 + i / side, channel))
                .average()
                .orElseThrow();
    }

    private static double greenness(TestScene scene) {
        Frame frame = TestRenderer.render(scene);
        return middle(frame, 1) - middle(frame, 0);
    }

    @Test
    void aFrameIsTheSameAfterOtherFrames() {
        Emitter fire = emitter(EmitterKind.FIRE, new Vec3(-2, 1, -18), 5, Optional.empty());
        Emitter blast = emitter(EmitterKind.EXPLOSION, new Vec3(2, 1, -24), 0.7, Optional.empty());
        Emitter splash = emitter(EmitterKind.SPLASH, new Vec3(0, 0, -16), 1, Optional.empty());
        SplashRing ring = new SplashRing(new Vec2(0, -16), 1, 1, 1, 0.3);
        Frame first = TestRenderer.render(scene(fire, blast, splash, ring).camera(3, 0, 0, 30));
        TestRenderer.render(scene(smoke(9, GREEN)));
        Frame again = TestRenderer.render(scene(fire, blast, splash, ring).camera(3, 0, 0, 30));

        assertThat(again.rgb()).isEqualTo(first.rgb());
        assertThat(TestRenderer.difference(first, TestRenderer.render(scene().camera(3, 0, 0, 30))))
                .isGreaterThan(3);
    }

    @Test
    void smokeIsSeenThroughGlassInFrontAndHidesGlassBehind() throws IOException {
        Emitter smoke = smoke(18, GREEN);
        double alone = greenness(scene(smoke));

        assertThat(alone).isGreaterThan(30);
        assertThat(greenness(scene(smoke, pane("1, 0, 0, 0.8", "BLEND", 26)))).isCloseTo(alone, within(12.0));
        assertThat(greenness(scene(smoke, pane("1, 0, 0, 0.8", "BLEND", 12)))).isLessThan(-30);
    }

    @Test
    void aPuffFadesAsItSinksIntoAWall() throws IOException {
        Emitter puff = new Emission(EmitterKind.SMOKE, 7, 4, Optional.of(GREEN), -0.3, -0.24)
                .at(0, timeS -> new SourcePoint(new Vec3(0, EYE_M - 1.3, -18), Vec3.UP, 1), timeS -> Vec2.ZERO)
                .orElseThrow();
        assertThat(Particles.of(puff)).hasSize(1);
        double[] levels = new double[9];
        for (int step = 0; step < levels.length; step++) {
            levels[step] = greenness(scene(puff, pane("0.2, 0.2, 0.2, 1", "OPAQUE", 14 + step)));
        }

        assertThat(levels[0]).isCloseTo(0, within(2.0));
        assertThat(levels[8]).isGreaterThan(30);
        // A card would appear all in one step.
        assertThat(IntStream.range(1, levels.length).mapToObj(step -> levels[step] - levels[step - 1]))
                .allSatisfy(rise -> assertThat(rise).isBetween(-2.0, 0.6 * levels[8]));
    }

    @Test
    void aLampLightsSmokeAtNight() {
        Emitter smoke = smoke(18, new Rgb(0.5, 0.5, 0.5));
        LocalLight lamp = LocalLight.point(new Vec3(0, EYE_M, -14), GREEN, 40, 0.2);

        assertThat(greenness(scene(smoke, lamp).night(0.5)))
                .isGreaterThan(greenness(scene(smoke).night(0.5)) + 15);
    }

    @Test
    void thickSmokeShadesTheSeaBelowTheSunsRaysThroughIt() {
        TestScene clear = scene();
        Vec3 sun = clear.snapshot(1).sky().sunAndMoon().sun();
        Vec3 lookedAtM = new Vec3(0, 0, -EYE_M / Math.tan(Math.toRadians(60)));
        Emitter between = emitter(
                EmitterKind.EXPLOSION, lookedAtM.plus(sun.times(30)).minus(Vec3.UP.times(7)), 3, Optional.empty());
        Emitter aside = emitter(
                EmitterKind.EXPLOSION, lookedAtM.plus(sun.times(30)).plus(new Vec3(0, 9, 30)), 3, Optional.empty());
        double lit = middle(TestRenderer.render(clear.camera(EYE_M, 0, -60, 50)), 2);

        assertThat(middle(TestRenderer.render(clear.items(between)), 2)).isLessThan(lit - 10);
        assertThat(middle(TestRenderer.render(clear.items(aside)), 2)).isCloseTo(lit, within(2.0));
    }

    @Test
    void aSplashLeavesFoamThatClears() {
        List<Double> levels = Stream.of(2.0, 19.9)
                .map(ageS -> scene(new SplashRing(new Vec2(0, -EYE_M), 2, ageS, 1, 0.3)))
                .map(scene -> middle(TestRenderer.render(scene.camera(EYE_M, 0, -45, 30)), 0))
                .toList();
        double open = middle(TestRenderer.render(scene().camera(EYE_M, 0, -45, 30)), 0);

        assertThat(levels.get(0)).isGreaterThan(open + 60);
        assertThat(levels.get(1)).isCloseTo(open, within(3.0));
    }

    @Test
    void aLargeImageDrawsTheSameSmokeAtALowerResolution() {
        TestScene scene = scene(smoke(18, GREEN));
        Frame small = TestRenderer.render(scene);
        Frame large =
                TestRenderer.render(scene.state(), RenderSettings.of(new FrameSize(2400, 1350), Quality.STANDARD));

        assertThat(IntStream.range(0, 3))
                .allSatisfy(
                        channel -> assertThat(middle(large, channel)).isCloseTo(middle(small, channel), within(5.0)));
    }
}
