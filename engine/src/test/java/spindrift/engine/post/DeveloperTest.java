package spindrift.engine.post;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.engine.frame.Frame;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Pixel;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.engine.gl.DeviceChoice;
import spindrift.engine.gl.GlContext;
import spindrift.engine.gl.GlScope;
import spindrift.engine.math.Vec2;
import spindrift.engine.render.SceneBuffers;

class DeveloperTest {
    private static final int SIDE = 96;
    private static final FrameSize SIZE = new FrameSize(SIDE, SIDE);

    private final GlContext context = GlContext.open(DeviceChoice.AUTO);
    private final GlScope scope = new GlScope();
    private final SceneBuffers buffers = SceneBuffers.create(scope, SIZE);

    @AfterEach
    void close() {
        context.checkErrors();
        scope.close();
        context.close();
    }

    private Frame develop(Quality quality, float[] rgba, double stops) {
        Developer developer = new Developer(scope, RenderSettings.of(SIZE, quality));
        buffers.radiance().texture().upload(rgba);
        developer.add(buffers, 1);
        return developer.develop(stops).await();
    }

    private static float[] flat(double grey) {
        float[] rgba = new float[4 * SIDE * SIDE];
        Arrays.fill(rgba, (float) grey);
        return rgba;
    }

    private static DoubleSummaryStatistics levels(Frame frame) {
        return IntStream.range(0, frame.rgb().length)
                .mapToDouble(i -> frame.rgb()[i] & 0xFF)
                .summaryStatistics();
    }

    /** The published values of plain AgX, under the look's power. Dither makes the mean finer than one level. */
    @ParameterizedTest
    @CsvSource({"0.018, 0, 0.151", "0.18, 0, 0.497", "1, 0, 0.787", "0.045, 2, 0.497"})
    void greysFollowAgx(double grey, double stops, double plain) {
        DoubleSummaryStatistics levels = levels(develop(Quality.DRAFT, flat(grey), stops));

        assertThat(levels.getAverage()).isCloseTo(255 * Math.pow(plain, 1.44), within(0.3));
        assertThat(levels.getMax() - levels.getMin()).isBetween(1.0, 2.0);
    }

    @Test
    void aBrightPointGlows() {
        float[] rgba = flat(0);
        Arrays.fill(rgba, 4 * (48 * SIDE + 48), 4 * (48 * SIDE + 49), 2000);

        byte[] rgb = develop(Quality.DRAFT, rgba, 0).rgb();

        int near = rgb[3 * (47 * SIDE + 53)] & 0xFF;
        assertThat(near).isGreaterThan(20).isGreaterThan(2 * (rgb[3 * (47 * SIDE + 90)] & 0xFF));
    }

    @ParameterizedTest
    @ValueSource(floats = {Float.NaN, Float.POSITIVE_INFINITY})
    void oneValueThatIsNotFiniteIsLocated(float bad) {
        float[] rgba = flat(0.2);
        rgba[4 * (10 * SIDE + 7) + 1] = bad;
        buffers.surface().clearDepth();

        assertThat(develop(Quality.STANDARD, rgba, 0).firstNonFinite()).contains(new Pixel(7, SIDE - 1 - 10));
    }

    @ParameterizedTest
    @ValueSource(ints = {1, 2, 4, 8, 64})
    void jitterStaysInThePixelAndCentresOnIt(int samples) {
        List<Vec2> offsets = IntStream.range(0, samples)
                .mapToObj(i -> Developer.jitterPx(i, samples))
                .toList();

        assertThat(offsets)
                .doesNotHaveDuplicates()
                .allMatch(offset -> Math.max(Math.abs(offset.x()), Math.abs(offset.z())) <= 0.5);
        assertThat(offsets.stream().reduce(Vec2.ZERO, Vec2::plus).length()).isLessThan(1e-9);
    }
}
