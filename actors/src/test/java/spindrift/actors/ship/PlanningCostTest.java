package spindrift.actors.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import java.util.function.ObjDoubleConsumer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.boat.Hull;
import spindrift.actors.motion.Steering;
import spindrift.core.math.Vec2;

/** Counts readings of the water, which are nearly all that a ship costs. */
class PlanningCostTest {
    private static long readings(double lengthM, double fromS, ObjDoubleConsumer<ShipActor> frame) {
        AtomicLong count = new AtomicLong();
        FormulaEnvironment sea = new FormulaEnvironment((at, timeS) -> 0 * count.incrementAndGet(), at -> -32);
        ShipEntity.Start start = new ShipEntity.Start(Vec2.ZERO, 0, 2);
        ShipActor ship = new ShipActor(
                new ShipEntity("a", Hull.STEAMER, lengthM, start, Steering.NONE, Optional.empty(), false), sea);
        for (int number = 0; number < 120; number++) {
            frame.accept(ship, fromS + number / 30.0);
        }
        return count.get();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 10, -100})
    void aSteamersFramesCostNoMoreAtTheStartThanLater(double fromS) {
        assertThat(readings(26, fromS, ShipActor::drawListAt))
                .isLessThanOrEqualTo(readings(26, 30, ShipActor::drawListAt));
    }

    @Test
    void aSmallSteamersSmokeDoesNotReadTheShortWavesAgainInEachFrame() {
        assertThat(readings(6, 30, ShipActor::drawListAt)).isLessThan(2 * readings(26, 30, ShipActor::drawListAt));
    }
}
