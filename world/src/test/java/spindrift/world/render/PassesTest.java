package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Nv12;
import spindrift.engine.frame.Pass;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.math.Pose;
import spindrift.engine.math.Vec3;
import spindrift.terrain.island.Biome;
import spindrift.terrain.island.IslandSpec;
import spindrift.terrain.island.Recipe;
import spindrift.world.cast.Cast;
import spindrift.world.gltf.GltfFile;
import spindrift.world.gltf.Gltfs;
import spindrift.world.model.Figure;
import spindrift.world.model.ModelId;
import spindrift.world.state.Grade;
import spindrift.world.state.Sample;
import spindrift.world.state.WorldState;

/** Films a square that faces the eye over a nearly flat sea, whose depths and normals are known. */
class PassesTest {
    private static final RenderSettings SETTINGS = RenderSettings.of(Darkroom.SIZE, Quality.STANDARD);
    private static final RenderSettings WITH_PASSES = SETTINGS.with(List.of(Pass.values()));
    private static final int MIDDLE_X = Darkroom.WIDTH / 2;
    private static final int MIDDLE_Y = Darkroom.HEIGHT / 2;

    @TempDir
    Path folder;

    private Sample squareAt(double aheadM, double weight) throws IOException {
        Path file = Gltfs.square().write(folder, "", "\"doubleSided\": true", Gltfs.ONE_NODE);
        ModelId model =
                new ModelId(ModelId.Kind.ASSET, Optional.of(GltfFile.read(file).asset()));
        Figure square = new Figure(model, Pose.of(new Vec3(0, 4, -aheadM), 180, 0, 0), 3, 0, List.of(), 1, 1);
        Sample bare = new Takes()
                .wind(1, 0.1)
                .cover(0)
                .camera(4, 0, 0, 18)
                .state()
                .samples()
                .get(0);
        return new Sample(
                weight,
                bare.seed(),
                bare.locationM(),
                bare.camera(),
                bare.clocks(),
                bare.weather(),
                bare.sky(),
                bare.sea(),
                bare.islands(),
                new Cast(List.of(square), List.of(), List.of()));
    }

    private static double depthM(Frame frame, int x, int y) {
        short[] values = frame.pass(Pass.DEPTH).orElseThrow();
        int at = 2 * (y * Darkroom.WIDTH + x);
        return Float.intBitsToFloat(values[at + 1] << 16 | values[at] & 0xFFFF);
    }

    private static Vec3 normal(Frame frame, int x, int y) {
        short[] values = frame.pass(Pass.NORMAL).orElseThrow();
        int at = 3 * (y * Darkroom.WIDTH + x);
        return new Vec3(half(values[at]), half(values[at + 1]), half(values[at + 2]));
    }

    private static double half(short bits) {
        int exponent = bits >> 10 & 0x1F;
        double size = Math.scalb(Math.min(exponent, 1) + (bits & 0x3FF) / 1024.0, Math.max(exponent, 1) - 15);
        return bits < 0 ? -size : size;
    }

    @Test
    void depthsAndNormalsAreThoseOfSkySeaAndFigureAndThePictureKeepsItsBits() throws IOException {
        WorldState state = new WorldState(List.of(squareAt(18, 1)), Grade.NEUTRAL);
        Frame frame = Darkroom.render(state, WITH_PASSES);
        int row = Darkroom.HEIGHT - 20;
        // The lens is half as long as the sensor is wide.
        double seaM = 4 * MIDDLE_X / (row + 0.5 - MIDDLE_Y);

        assertThat(depthM(frame, 10, 10)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(normal(frame, 10, 10).length()).isZero();
        assertThat(depthM(frame, 10, row)).isCloseTo(seaM, within(0.05));
        assertThat(normal(frame, 10, row).y()).isGreaterThan(0.98);
        assertThat(depthM(frame, MIDDLE_X + 20, MIDDLE_Y + 20)).isCloseTo(18, within(1e-3));
        assertThat(normal(frame, MIDDLE_X + 20, MIDDLE_Y + 20).z()).isCloseTo(1, within(1e-3));
        assertThat(Darkroom.render(state, SETTINGS).rgb()).isEqualTo(frame.rgb());
    }

    @Test
    void theyComeFromTheMiddleOfTheHeaviestSamplesAlone() throws IOException {
        List<Sample> samples = List.of(squareAt(12, 0.3), squareAt(15, 0.3), squareAt(18, 0.1), squareAt(21, 0.3));
        Frame frame = Darkroom.render(new WorldState(samples, Grade.NEUTRAL), WITH_PASSES);
        Frame alone = Darkroom.render(new WorldState(List.of(squareAt(15, 1)), Grade.NEUTRAL), WITH_PASSES);

        assertThat(depthM(frame, MIDDLE_X, MIDDLE_Y)).isCloseTo(15, within(1e-3));
        assertThat(frame.pass(Pass.DEPTH).orElseThrow())
                .isEqualTo(alone.pass(Pass.DEPTH).orElseThrow());
        assertThat(frame.pass(Pass.NORMAL).orElseThrow())
                .isEqualTo(alone.pass(Pass.NORMAL).orElseThrow());
    }

    /** A surface that runs away to the right leans left, so the depths say which way each normal must point. */
    @Test
    void theLandsNormalsAreUnitsThatAgreeWithItsDepths() {
        IslandSpec spire = new IslandSpec(2, Recipe.SPIRE, Biome.TROPICAL, 110, IslandSpec.USUAL_AGE);
        Takes take = new Takes().cover(0).wind(2, 1).island(spire).camera(new Vec3(0, 20, 300), 0, 4, 35);
        Frame frame = Darkroom.render(take.state(), WITH_PASSES);
        int agreeing = 0;
        int steep = 0;
        for (int y = 0; y < Darkroom.HEIGHT; y++) {
            for (int x = 1; x < Darkroom.WIDTH - 1; x++) {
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
        Frame frame = Darkroom.render(
                new Takes().wind(1, 0.1).cover(0).camera(-3, 0, 0, 18).state(), WITH_PASSES);

        assertThat(depthM(frame, MIDDLE_X, 10)).isCloseTo(3 * MIDDLE_X / (MIDDLE_Y - 10.5), within(0.05));
        assertThat(normal(frame, MIDDLE_X, 10).y()).isLessThan(-0.98);
        assertThat(depthM(frame, MIDDLE_X, 170)).isEqualTo(Double.POSITIVE_INFINITY);
        assertThat(normal(frame, MIDDLE_X, 170).length()).isZero();
    }

    @Test
    void theDeviceConvertsToVideosPlanesAsTheProcessorDoes() throws IOException {
        // Half of this width is odd, so rows are not aligned to words.
        RenderSettings settings = RenderSettings.of(new FrameSize(322, 182), Quality.DRAFT);
        Frame frame = Darkroom.render(
                new WorldState(List.of(squareAt(18, 1)), Grade.NEUTRAL),
                settings.with(List.of(Pass.LUMA, Pass.CHROMA)));
        Nv12 twin = Nv12.of(new Frame(frame.size(), frame.rgb()));

        assertThat(frame.pass(Pass.LUMA).orElseThrow()).isEqualTo(twin.luma());
        assertThat(frame.pass(Pass.CHROMA).orElseThrow()).isEqualTo(twin.chroma());
    }
}
