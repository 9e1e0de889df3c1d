package spindrift.core.camera;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.function.DoubleUnaryOperator;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import spindrift.core.curve.Curve;
import spindrift.core.math.Scalars;
import spindrift.core.noise.RandomStream;

class ClearanceLiftTest {
    private static final double TICK_S = 1.0 / ClearanceLift.TICKS_PER_SECOND;

    /** Returns the lift over 20 s, for an eye and a floor that are monotone within each tick. */
    private static Curve lift(DoubleUnaryOperator eyeM, DoubleUnaryOperator floorM) {
        DoubleUnaryOperator deficitM = timeS -> Math.max(floorM.applyAsDouble(timeS) - eyeM.applyAsDouble(timeS), 0);
        return new ClearanceLift(2)
                .of(
                        0,
                        IntStream.range(0, 600)
                                .mapToObj(tick -> new ClearanceLift.Tick(
                                        eyeM.applyAsDouble(tick * TICK_S),
                                        IntStream.rangeClosed(tick - 1, tick + 1)
                                                .mapToDouble(near -> deficitM.applyAsDouble(near * TICK_S))
                                                .max()
                                                .orElseThrow()))
                                .toList());
    }

    @Test
    void theLiftRisesSmoothlyBeforeAWallAndNoHigherThanNeeded() {
        Curve lift = lift(timeS -> 5, timeS -> timeS >= 8 && timeS <= 10 ? 35 : 0);

        assertThat(lift.at(5.8)).isZero();
        assertThat(lift.at(7)).isCloseTo(15, within(2.0));
        assertThat(lift.at(12.2)).isCloseTo(0, within(1e-9));
        for (double timeS = 5; timeS < 13; timeS += 0.003) {
            assertThat(lift.at(timeS)).isBetween(timeS >= 8 && timeS <= 10 ? 30 - 1e-9 : 0, 30 + 1e-9);
            // A smoothstep over the same 30 m and 2 s reaches 45 m/s².
            double acceleration = (lift.at(timeS - 0.01) - 2 * lift.at(timeS) + lift.at(timeS + 0.01)) / 1e-4;
            assertThat(Math.abs(acceleration)).isLessThan(50);
        }
    }

    @Test
    void aDivePullsOutAndDoesNotBounce() {
        DoubleUnaryOperator eyeM = timeS -> 50 - 70 * Scalars.smoothstep(4, 10, timeS);
        Curve lift = lift(eyeM, timeS -> 2);

        for (double timeS = 0; timeS < 19; timeS += 0.01) {
            assertThat(eyeM.applyAsDouble(timeS) + lift.at(timeS)).isBetween(2 - 1e-9, timeS > 8.5 ? 3.5 : 50);
        }
    }

    @Property(seed = "1", tries = 100)
    void theLiftCoversEveryDeficit(@ForAll long seed) {
        RandomStream random = new RandomStream(seed);
        List<ClearanceLift.Tick> ticks = Stream.generate(
                        () -> new ClearanceLift.Tick(random.between(-50, 50), Math.max(random.between(-200, 30), 0)))
                .limit(100)
                .toList();
        Curve lift = new ClearanceLift(random.between(0.2, 3)).of(-40, ticks);

        for (int tick = 0; tick < ticks.size(); tick++) {
            assertThat(lift.at((tick - 40) * TICK_S))
                    .isGreaterThan(ticks.get(tick).deficitM() - 1e-9);
        }
    }
}
