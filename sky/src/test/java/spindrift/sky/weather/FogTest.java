package spindrift.sky.weather;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.Arrays;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

class FogTest {
    private static final Fog HALF = new Fog(5, 0.5, Vec2.ZERO);

    @Test
    void fogLiesInBanksWithEdgesAndClearerAirBetween() {
        double[] banks = alongALine(HALF::bankAt);
        double[] densities = alongALine(worldM -> HALF.densityAt(worldM.atHeight(0)));

        assertThat(Arrays.stream(banks).filter(bank -> bank == 1).count()).isGreaterThan(banks.length / 10);
        assertThat(Arrays.stream(banks).filter(bank -> bank == 0).count()).isGreaterThan(banks.length / 10);
        assertThat(Arrays.stream(densities).max().orElseThrow())
                .isGreaterThan(3 * Arrays.stream(densities).min().orElseThrow());
    }

    @Test
    void strengthSpreadsTheBanksAndThickensThem() {
        double[] means = DoubleStream.of(0, 0.25, 0.5, 0.75, 1)
                .mapToObj(strength -> new Fog(5, strength, Vec2.ZERO))
                .mapToDouble(fog -> Arrays.stream(alongALine(worldM -> fog.densityAt(worldM.atHeight(0))))
                        .sum())
                .toArray();

        assertThat(means).startsWith(0).isSorted().doesNotHaveDuplicates();
    }

    @Test
    void fogIsDensestAtSeaLevelAndThinsWithHeight() {
        double atSea = HALF.densityAt(Vec3.ZERO);

        assertThat(IntStream.range(0, 40))
                .allMatch(step ->
                        HALF.densityAt(new Vec3(0, 5 * step + 5, 0)) < HALF.densityAt(new Vec3(0, 5 * step, 0)));
        assertThat(HALF.densityAt(new Vec3(0, 500, 0))).isLessThan(0.02 * atSea);
        assertThat(HALF.densityAt(new Vec3(0, -3, 0))).isEqualTo(atSea);
    }

    @Test
    void banksDriftWithoutChangingShape() {
        Vec2 driftM = new Vec2(1234, -567);
        Fog carried = new Fog(5, 0.5, driftM);

        assertThat(alongALine(worldM -> carried.bankAt(worldM.plus(driftM))))
                .containsExactly(alongALine(HALF::bankAt), within(1e-9));
    }

    private static double[] alongALine(ToDoubleFunction<Vec2> field) {
        return IntStream.range(0, 4000)
                .mapToDouble(step -> field.applyAsDouble(new Vec2(50 * step, 17 * step)))
                .toArray();
    }
}
