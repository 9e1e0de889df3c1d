package spindrift.world.state;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.motion.Steering;
import spindrift.actors.ship.ShipActor;
import spindrift.actors.ship.ShipEntity;
import spindrift.actors.ship.ShipState;
import spindrift.core.curve.Curve;
import spindrift.core.math.Vec2;
import spindrift.world.scene.Films;

class SceneActorsTest {
    private static DoubleSummaryStatistics over45Seconds(ShipActor ship, ToDoubleFunction<ShipState> value) {
        return IntStream.range(0, 45 * ShipActor.TICKS_PER_SECOND)
                .mapToObj(ship::stateAt)
                .mapToDouble(value)
                .summaryStatistics();
    }

    @Test
    void aShipStaysUprightInAGale() {
        ActorEnvironment gale =
                new SceneEnvironment(Films.scene(Films.NOON, Films.windy(Curve.constant(30), Curve.constant(270))), 3);
        Steering helm =
                new Steering(List.of(new Steering.Helm(0, 1, 0), new Steering.Helm(20, 1, 1)), List.of(), 1, List.of());
        ShipActor ship = new ShipEntity(
                        "a", Hull.STEAMER, 26, new ShipEntity.Start(Vec2.ZERO, 0, 6), helm, Optional.empty(), false)
                .spawn(gale);
        DoubleSummaryStatistics heave =
                over45Seconds(ship, state -> state.heaveM().value());

        assertThat(heave.getMax() - heave.getMin()).isGreaterThan(3);
        assertThat(over45Seconds(ship, state -> Math.abs(state.rollDeg().value()))
                        .getMax())
                .isBetween(4.0, 40.0);
        assertThat(over45Seconds(ship, state -> Math.abs(state.pitchDeg().value()))
                        .getMax())
                .isBetween(2.0, 30.0);
    }
}
