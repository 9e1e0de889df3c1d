package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.actors.gltf.GltfFile;
import spindrift.actors.gltf.GltfModel;
import spindrift.actors.gltf.GltfWriter;
import spindrift.actors.model.ModelId;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Aov;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Nv12;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;
import spindrift.film.timeline.Grade;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

/** Renders a square that faces the eye over a nearly flat sea, whose depths and normals are known. */
@Tag("gl")
class AovTest {
    private static final RenderSettings SETTINGS = RenderSettings.of(TestRenderer.SIZE, Quality.STANDARD);
    private static final RenderSettings WITH_AOVS = SETTINGS.with(List.of(Aov.values()));
    private static final int MIDDLE_X = TestRenderer.WIDTH / 2;
    private static final int MIDDLE_Y = TestRenderer.HEIGHT / 2;

    @TempDir
    Path folder;

    private SceneSnapshot squareAt(double aheadM, double weight) throws IOException {
        Path file = GltfWriter.square().write(folder, "", "\"doubleSided\": true", GltfWriter.ONE_NODE);
        ModelId model = GltfModel.idOf(GltfFile.read(file).asset());
        ModelInstance square =
                new ModelInstance(model, Pose.of(new Vec3(0, 4, -aheadM), 180, 0, 0), 3, 0, List.of(), 1, 1);
        return new TestScene()
                .wind(1, 0.1)
                .cover(0)
                .camera(4, 0, 0, 18)
                .items(square)
                .snapshot(weight);
    }

    private static double depthM(Frame frame, int x, int y) {
        short[] values = frame.aov(Aov.DEPTH).orElseThrow();
        int at = 2 * (y * TestRenderer.WIDTH + x);
        return Float.intBitsToFloat(values[at + 1] << 16 | values[at] & 0xFFFF);
    }

    private static Vec3 normal(Frame frame, int x, int y) {
        short[] values = frame.aov(Aov.NORMAL).orElseThrow();
        int at = 3 * (y * TestRenderer.WIDTH + x);
        return new Vec3(half(values[at]), half(values[at + 1]), half(values[at + 2]));
    }

    private static double half(short bits) {
        int exponent = bits >> 10 & 0x1F;
        double size = Math.scalb(Math.min(exponent, 1) + (bits & 0x3FF) / 1024.0, Math.max(exponent, 1) - 15);
        return bits < 0 ? -size : size;
    }

    @Test
    void depthsAndNormalsMatchSkySeaAndModelAndDoNotChangeTheImage() throws IOException {
        WorldState state = new WorldState(List.of(squareAt(18, 1)), Grade.NEUTRAL);
        Frame frame = TestRenderer.render(state, WITH_AOVS);
        int row = TestRenderer.HEIGHT - 20;
        // The lens is half as long as the sensor is wide.
        double seaM = 4 * MIDDLE_X / (row + 0.5 - MIDDLE_Y);

        assertThat(depthM(frame, 10, 10)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(normal(frame, 10, 10).length()).isZero();
        assertThat(depthM(frame, 10, row)).isCloseTo(seaM, within(0.05));
        assertThat(normal(frame, 10, row).y()).isGreaterThan(0.98);
        assertThat(depthM(frame, MIDDLE_X + 20, MIDDLE_Y + 20)).isCloseTo(18, within(1e-3));
        assertThat(normal(frame, MIDDLE_X + 20, MIDDLE_Y + 20).z()).isCloseTo(1, within(1e-3));
        assertThat(TestRenderer.render(state, SETTINGS).rgb()).isEqualTo(frame.rgb());
    }

    @Test
    void aovsComeOnlyFromTheMiddleOfTheHeaviestSnapshots() throws IOException {
        List<SceneSnapshot> samples =
                List.of(squareAt(12, 0.3), squareAt(15, 0.3), squareAt(18, 0.1), squareAt(21, 0.3));
        Frame frame = TestRenderer.render(new WorldState(samples, Grade.NEUTRAL), WITH_AOVS);
        Frame alone = TestRenderer.render(new WorldState(List.of(squareAt(15, 1)), Grade.NEUTRAL), WITH_AOVS);

        assertThat(depthM(frame, MIDDLE_X, MIDDLE_Y)).isCloseTo(15, within(1e-3));
        assertThat(frame.aov(Aov.DEPTH).orElseThrow())
                .isEqualTo(alone.aov(Aov.DEPTH).orElseThrow());
        assertThat(frame.aov(Aov.NORMAL).orElseThrow())
                .isEqualTo(alone.aov(Aov.NORMAL).orElseThrow());
    }

    /** A surface that runs away to the right leans left, so the depths say which way each normal must point. */
    @Test
    void theLandsNormalsAreUnitsThatAgreeWithItsDepths() {
        TestScene scene =
                new TestScene().cover(0).wind(2, 1).island(TestScene.SPIRE).camera(new Vec3(0, 20, 300), 0, 4, 35);
        Frame frame = TestRenderer.render(scene.state(), WITH_AOVS);
        int agreeing = 0;
        int steep = 0;
        for (int y = 0; y < TestRenderer.HEIGHT; y++) {
            for (int x = 1; x < TestRenderer.WIDTH - 1; x++) {
                Vec3 normal = normal(frame, x, y);
                assertThat(normal.length()).isCloseTo(Double.isFinite(depthM(frame, x, y)) ? 1 : 0, within(2e-3));
                if (Math.abs(normal.x()) > 0.6) {
                    steep++;
                    agreeing += normal.x() * (depthM(frame, x + 1, y) - depthM(frame, x - 1, y)) > 0 ? 1 : 0;
                }
            }
        }

        assertThat(steep).isGreaterThan(100);
        assertThat(agreeing).isGreaterThan(steep * 2 / 3);
    }

    @Test
    void fromBeneathTheSurfaceFacesDownAndOpenWaterHasNoDepth() {
        Frame frame = TestRenderer.render(
                new TestScene().wind(1, 0.1).cover(0).camera(-3, 0, 0, 18).state(), WITH_AOVS);

        assertThat(depthM(frame, MIDDLE_X, 10)).isCloseTo(3 * MIDDLE_X / (MIDDLE_Y - 10.5), within(0.05));
        assertThat(normal(frame, MIDDLE_X, 10).y()).isLessThan(-0.98);
        assertThat(depthM(frame, MIDDLE_X, 170)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(normal(frame, MIDDLE_X, 170).length()).isZero();
    }

    @Test
    void theGpuAndCpuGiveTheSameVideoPlanes() throws IOException {
        // Half of this width is odd, so rows are not aligned to words.
        RenderSettings settings = RenderSettings.of(new FrameSize(322, 182), Quality.DRAFT);
        Frame frame = TestRenderer.render(
                new WorldState(List.of(squareAt(18, 1)), Grade.NEUTRAL), settings.with(List.of(Aov.LUMA, Aov.CHROMA)));
        Nv12 twin = Nv12.of(new Frame(frame.size(), frame.rgb()));

        assertThat(frame.aov(Aov.LUMA).orElseThrow()).isEqualTo(twin.luma());
        assertThat(frame.aov(Aov.CHROMA).orElseThrow()).isEqualTo(twin.chroma());
    }
}
