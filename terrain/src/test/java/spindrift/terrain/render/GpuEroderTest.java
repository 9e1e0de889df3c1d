package spindrift.terrain.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.core.device.DeviceChoice;
import spindrift.engine.gl.GlContext;
import spindrift.terrain.island.Biome;
import spindrift.terrain.water.ErosionInput;
import spindrift.terrain.water.JavaEroder;
import spindrift.terrain.water.TestHills;

class GpuEroderTest {
    /** A change to this changes every island that a seed gives. */
    private static final int FINGERPRINT = 77321075;

    private static ErosionInput rainfall(int steps) {
        float[] raisedM =
                TestHills.raisedM(TestHills.spec(5, Biome.TROPICAL, 90, 1)).values();
        int[] heights = IntStream.range(0, raisedM.length)
                .map(cell -> (int) (445 * Math.max(0, raisedM[cell])))
                .toArray();
        return new ErosionInput(
                (int) Math.sqrt(heights.length),
                heights,
                Arrays.stream(heights).map(height -> height / 3).toArray(),
                -7,
                steps);
    }

    @ParameterizedTest
    @ValueSource(ints = {7, 120})
    @Tag("gl")
    void theGpuAndCpuErodersGiveTheSameBits(int steps) {
        ErosionInput rainfall = rainfall(steps);
        try (GlContext context = GlContext.open(DeviceChoice.AUTO)) {
            int[] eroded = new GpuEroder().erode(rainfall);
            context.checkErrors();
            assertThat(eroded).isEqualTo(new JavaEroder().erode(rainfall)).isNotEqualTo(rainfall.heights());
        }
    }

    @Test
    void theBitsAreThoseThatWereRecorded() {
        assertThat(Arrays.hashCode(new JavaEroder().erode(rainfall(120)))).isEqualTo(FINGERPRINT);
    }
}
