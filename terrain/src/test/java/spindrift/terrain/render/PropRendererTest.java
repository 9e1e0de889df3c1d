package spindrift.terrain.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.camera.CameraPose;
import spindrift.core.device.DeviceChoice;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.gl.Variants;
import spindrift.engine.render.CameraView;
import spindrift.terrain.island.Biome;
import spindrift.terrain.scatter.ScatterInstance;
import spindrift.terrain.scatter.ScatterInstances;
import spindrift.terrain.scatter.ScatterKind;
import spindrift.terrain.scatter.ScatterVariant;
import spindrift.terrain.scatter.TestIsland;

@Tag("gl")
class PropRendererTest {
    private static final FrameSize SIZE = new FrameSize(1100, 120);
    private static final FoliageWind CALM = new FoliageWind(Vec2.ZERO, Vec2.ZERO, 0);
    private static final Vec3 CROWN_M = new Vec3(0, 504, 0);

    private static GlContext context;
    private static GlScope scope;
    private static PropRenderer renderer;
    private static LoadedProps acacia;
    private static Target target;

    /** One tree, far above its island's grass. */
    @BeforeAll
    static void open() {
        context = GlContext.open(DeviceChoice.AUTO);
        scope = new GlScope();
        renderer = new PropRenderer(scope, 64);
        ScatterInstance.Appearance look = new ScatterInstance.Appearance(Rgb.WHITE, 1, Vec3.UP, 20_000);
        ScatterInstance tree = new ScatterInstance(
                new ScatterVariant(ScatterKind.ACACIA, 0), new Vec3(0, 500, 0), 1, Vec2.ofBearing(40), 0.2, look);
        acacia = renderer.load(TestIsland.of(Biome.ARID, 1), ScatterInstances.of(List.of(tree)));
        target = new Target(
                scope,
                Stream.of(Format.RGBA8, Format.RGBA8, Format.R32F, Format.DEPTH)
                        .map(format -> new Texture(scope, format, SIZE.width(), SIZE.height(), Sampling.CLAMPED))
                        .toArray(Texture[]::new));
    }

    @AfterAll
    static void close() {
        context.checkErrors();
        scope.close();
        context.close();
    }

    /** Returns each pixel's range, or 0, from 200 m away through a lens that makes the tree so many pixels wide. */
    private static double[] ranges(double bearingDeg, double pixels, double fade, FoliageWind wind) {
        Vec3 forward = Vec3.ofBearing(bearingDeg, -30);
        double lensMm = CameraPose.SENSOR_WIDTH_MM * 200 * pixels / (2 * ScatterKind.ACACIA.crownM() * SIZE.width());
        CameraPose pose =
                new CameraPose(CROWN_M.minus(forward.times(200)), forward, Vec3.ofBearing(bearingDeg, 60), lensMm);
        target.clear();
        target.clearDepth();
        target.begin(Blend.REPLACE, Depth.WRITE);
        renderer.draw(
                acacia,
                new IslandView(new CameraView(Vec2.ZERO, pose, SIZE, Vec2.ZERO), Vec2.ZERO, 1, fade),
                wind,
                Quality.STANDARD);
        float[] rgba = target.texture(2).download();
        return IntStream.range(0, SIZE.pixels())
                .mapToDouble(pixel -> rgba[4 * pixel])
                .toArray();
    }

    private static DoubleSummaryStatistics covered(double[] ranges) {
        return Arrays.stream(ranges).filter(range -> range > 0).summaryStatistics();
    }

    private static long changed(double[] before, double[] after) {
        return IntStream.range(0, before.length)
                .filter(pixel -> before[pixel] > 0 != after[pixel] > 0)
                .count();
    }

    /** With tiles of 64 texels, the mesh takes over between 75 and 90 pixels. */
    @Test
    void anImpostorHasTheAreaAndTheRangeOfItsMesh() {
        DoubleSummaryStatistics mesh = covered(ranges(85, 92, 1, CALM));
        assertThat(mesh.getCount()).isGreaterThan(1500);
        for (double pixels : new double[] {82, 74, 40}) {
            DoubleSummaryStatistics far = covered(ranges(85, pixels, 1, CALM));

            assertThat(far.getCount() / (pixels * pixels))
                    .isCloseTo(mesh.getCount() / (92.0 * 92), withinPercentage(20));
            assertThat(far.getAverage()).isCloseTo(mesh.getAverage(), within(0.5));
        }
    }

    @Test
    void anImpostorDoesNotPopAsTheEyeGoesRound() {
        double[] first = ranges(0, 70, 1, CALM);
        double[] before = first;
        long worst = 0;
        for (int bearingDeg = 1; bearingDeg <= 45; bearingDeg++) {
            double[] after = ranges(bearingDeg, 70, 1, CALM);
            worst = Math.max(worst, changed(before, after));
            before = after;
        }
        assertThat(worst).isPositive().isLessThan(changed(first, before) / 4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {70, 92})
    void aTreeMovesOnlyInWindAndFadesWithItsIsland(double pixels) {
        double[] still = ranges(0, pixels, 1, CALM);

        assertThat(changed(still, ranges(0, pixels, 1, new FoliageWind(new Vec2(15, 0), new Vec2(45, 0), 3))))
                .isGreaterThan(100);
        assertThat(ranges(0, pixels, 1, new FoliageWind(Vec2.ZERO, Vec2.ZERO, 3)))
                .isEqualTo(still);
        assertThat(covered(ranges(0, pixels, 0.5, CALM)).getCount())
                .isCloseTo(covered(still).getCount() / 2, withinPercentage(10));
    }

    private static float[] stem(Vec2 rootM, FoliageWind wind) {
        GpuBuffer points = GpuBuffer.ofBytes(scope, 12 * Float.BYTES);
        new Variants("terrain/sway_probe.comp")
                .get()
                .with(wind)
                .set("root", rootM)
                .storage(0, points)
                .dispatch(1, 1);
        return points.download(12);
    }

    @Test
    void aStemIsPinnedAtItsRootAndArcsDownwindWithoutStretching() {
        float[] stem = stem(new Vec2(3, 8), new FoliageWind(new Vec2(20, 0), new Vec2(70, 0), 3.5));

        assertThat(new Vec3(stem[0], stem[1], stem[2]).length()).isZero();
        assertThat(stem[4]).isGreaterThan(0.01f);
        assertThat(stem[8]).isGreaterThan(2.2f * stem[4]);
        assertThat(new Vec3(stem[8], stem[9], stem[10]).length()).isCloseTo(1, within(0.01));
    }

    @Test
    void gustsTravelWithTheAirHoweverFarItHasRun() {
        Vec2 wind = new Vec2(9, 0);
        float gust = stem(new Vec2(3, 8), new FoliageWind(wind, new Vec2(1e7, 0), 0))[3];

        assertThat(stem(new Vec2(28, 8), new FoliageWind(wind, new Vec2(1e7 + 25, 0), 0))[3])
                .isCloseTo(gust, within(1e-3f));
        assertThat(stem(new Vec2(28, 8), new FoliageWind(wind, new Vec2(1e7, 0), 0))[3])
                .isNotCloseTo(gust, within(0.02f));
    }
}
