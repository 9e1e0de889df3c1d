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
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.engine.camera.CameraPose;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.gl.Blend;
import spindrift.engine.gl.Depth;
import spindrift.engine.gl.DeviceChoice;
import spindrift.engine.gl.Format;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.gl.GpuBuffer;
import spindrift.engine.gl.Program;
import spindrift.engine.gl.Sampling;
import spindrift.engine.gl.Target;
import spindrift.engine.gl.Texture;
import spindrift.engine.math.Rgb;
import spindrift.engine.math.Vec2;
import spindrift.engine.math.Vec3;
import spindrift.engine.render.CameraView;
import spindrift.terrain.flora.Kind;
import spindrift.terrain.flora.Knoll;
import spindrift.terrain.flora.Prop;
import spindrift.terrain.flora.Props;
import spindrift.terrain.flora.Strain;
import spindrift.terrain.island.Biome;

class PropRendererTest {
    private static final FrameSize SIZE = new FrameSize(1100, 120);
    private static final Breeze CALM = new Breeze(Vec2.ZERO, Vec2.ZERO, 0);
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
        Prop.Look look = new Prop.Look(Rgb.WHITE, 1, Vec3.UP, 20_000);
        Prop tree = new Prop(new Strain(Kind.ACACIA, 0), new Vec3(0, 500, 0), 1, Vec2.ofBearing(40), 0.2, look);
        acacia = renderer.load(Knoll.of(Biome.ARID, 1), Props.of(List.of(tree)));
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

    /** Each pixel's range, or 0, from 200 m away, through a lens that makes the tree so many pixels wide. */
    private static double[] ranges(double bearingDeg, double pixels, double presence, Breeze breeze) {
        Vec3 forward = Vec3.ofBearing(bearingDeg, -30);
        double lensMm = CameraPose.SENSOR_WIDTH_MM * 200 * pixels / (2 * Kind.ACACIA.crownM() * SIZE.width());
        CameraPose pose =
                new CameraPose(CROWN_M.minus(forward.times(200)), forward, Vec3.ofBearing(bearingDeg, 60), lensMm);
        target.clear();
        target.clearDepth();
        target.begin(Blend.REPLACE, Depth.WRITE);
        renderer.draw(
                acacia,
                new IslandView(new CameraView(Vec2.ZERO, pose, SIZE, Vec2.ZERO), Vec2.ZERO, 1, presence),
                breeze,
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

        assertThat(changed(still, ranges(0, pixels, 1, new Breeze(new Vec2(15, 0), new Vec2(45, 0), 3))))
                .isGreaterThan(100);
        assertThat(ranges(0, pixels, 1, new Breeze(Vec2.ZERO, Vec2.ZERO, 3))).isEqualTo(still);
        assertThat(covered(ranges(0, pixels, 0.5, CALM)).getCount())
                .isCloseTo(covered(still).getCount() / 2, withinPercentage(10));
    }

    private static float[] stem(Vec2 rootM, Breeze breeze) {
        GpuBuffer points = GpuBuffer.ofBytes(scope, 12 * Float.BYTES);
        new Program(scope, Program.PLAIN, "terrain/sway_probe.comp")
                .with(new Gusts(breeze))
                .set("root", rootM)
                .storage(0, points)
                .dispatch(1, 1);
        return points.download(12);
    }

    @Test
    void aStemIsPinnedAtItsRootAndArcsDownwindWithoutStretching() {
        float[] stem = stem(new Vec2(3, 8), new Breeze(new Vec2(20, 0), new Vec2(70, 0), 3.5));

        assertThat(new Vec3(stem[0], stem[1], stem[2]).length()).isZero();
        assertThat(stem[4]).isGreaterThan(0.01f);
        assertThat(stem[8]).isGreaterThan(2.2f * stem[4]);
        assertThat(new Vec3(stem[8], stem[9], stem[10]).length()).isCloseTo(1, within(0.01));
    }

    @Test
    void gustsTravelWithTheAirHoweverFarItHasRun() {
        Vec2 wind = new Vec2(9, 0);
        float gust = stem(new Vec2(3, 8), new Breeze(wind, new Vec2(1e7, 0), 0))[3];

        assertThat(stem(new Vec2(28, 8), new Breeze(wind, new Vec2(1e7 + 25, 0), 0))[3])
                .isCloseTo(gust, within(1e-3f));
        assertThat(stem(new Vec2(28, 8), new Breeze(wind, new Vec2(1e7, 0), 0))[3])
                .isNotCloseTo(gust, within(0.02f));
    }
}
