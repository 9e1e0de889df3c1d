package spindrift.actors.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.DoubleUnaryOperator;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.ocean.wake.Wake;

class ShipActorTest {
    private static final int SECOND = ShipActor.TICKS_PER_SECOND;

    private static ShipActor sail(ActorEnvironment environment, Hull hull, double speedMps, Steering steering) {
        return new ShipActor(
                new ShipEntity(
                        "a",
                        hull,
                        hull.lengthM(),
                        new ShipEntity.Start(Vec2.ZERO, 0, speedMps),
                        steering,
                        Optional.empty(),
                        false),
                environment);
    }

    private static ShipActor steam(ActorEnvironment environment, double speedMps, Steering.Helm... helm) {
        return sail(environment, Hull.STEAMER, speedMps, new Steering(List.of(helm), List.of(), 1, List.of()));
    }

    private static DoubleSummaryStatistics over(ShipActor ship, int fromS, int toS, ToDoubleFunction<ShipState> value) {
        return IntStream.range(fromS * SECOND, toS * SECOND)
                .mapToObj(ship::stateAt)
                .mapToDouble(value)
                .summaryStatistics();
    }

    @Test
    void aParkedShipDoesNotSpin() {
        PlanarMotion motion = steam(FormulaEnvironment.CALM, 0, new Steering.Helm(0, 0, 1))
                .stateAt(60 * SECOND)
                .motion();

        assertThat(motion.headingDeg()).isZero();
        assertThat(motion.atM()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void steeringGoesAsTheSquareOfSpeed() {
        DoubleUnaryOperator firstTurn = speedMps -> steam(
                        FormulaEnvironment.CALM,
                        speedMps,
                        new Steering.Helm(0, ShipActor.throttleFor(Hull.STEAMER, 26, speedMps), 1))
                .stateAt(1)
                .motion()
                .turnDegPerS();

        assertThat(firstTurn.applyAsDouble(2)).isPositive();
        assertThat(firstTurn.applyAsDouble(6) / firstTurn.applyAsDouble(2)).isCloseTo(9, within(0.01));
    }

    @Test
    void atFullThrottleItReachesHullSpeedWithItsBowUp() {
        ShipActor ship = steam(FormulaEnvironment.CALM, 0, new Steering.Helm(0, 1, 0));

        // A displacement hull makes about 1.34 knots for each root of a foot.
        assertThat(ship.speedAt(90)).isCloseTo(1.34 * Math.sqrt(26 / 0.3048) * 0.5144, within(0.3));
        assertThat(over(ship, 0, 90, state -> state.pitchDeg().value()).getMin())
                .isNotNegative();
    }

    @Test
    void aShipLiesAlongASlopeOfWater() {
        Pose pose = steam(new FormulaEnvironment((at, timeS) -> 2 + 0.05 * at.x() - 0.03 * at.z(), at -> -32), 0)
                .poseAt(10);

        assertThat(pose.positionM().y()).isCloseTo(2, within(1e-6));
        assertThat(pose.up().minus(new Vec3(-0.05, 1, 0.03).normalized()).length())
                .isLessThan(0.001);
    }

    @Test
    void aShipFollowsASwellAndSpansARipple() {
        DoubleUnaryOperator heave = wavelengthM -> {
            double k = 2 * Math.PI / wavelengthM;
            FormulaEnvironment sea = new FormulaEnvironment(
                    (at, timeS) -> Math.sin(k * at.z() - Math.sqrt(9.81 * k) * timeS), at -> -32);
            return over(steam(sea, 0), 20, 60, state -> state.heaveM().value()).getMax();
        };

        assertThat(heave.applyAsDouble(400)).isCloseTo(1, within(0.05));
        assertThat(heave.applyAsDouble(6)).isLessThan(0.4);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0.03, 3})
    void aShipStopsAtItsDraftAndCanBackOff(double slope) {
        FormulaEnvironment beach =
                new FormulaEnvironment((at, timeS) -> 0, at -> Math.max(-32, slope * (-at.z() - 300)));
        ShipActor ship = steam(beach, 6, new Steering.Helm(0, 1, 0), new Steering.Helm(150, -1, 0));
        ToDoubleFunction<ShipState> underBowM =
                state -> -beach.terrain().heightM(state.motion().atM().plus(new Vec2(0, -0.45 * 26)), Detail.COARSE);

        assertThat(over(ship, 0, 150, underBowM).getMin())
                .isBetween(Hull.STEAMER.draftM() - 0.02, Hull.STEAMER.draftM() + 0.5);
        assertThat(ship.speedAt(149)).isCloseTo(0, within(0.1));
        assertThat(ship.speedAt(180)).isLessThan(-2);
    }

    @Test
    void aHullThatStartsAgroundIsNudgedOff() {
        ShipActor ship = steam(new FormulaEnvironment((at, timeS) -> 0, at -> -1 + 0.1 * at.x()), 0);

        assertThat(ship.stateAt(60 * SECOND).motion().atM().x()).isCloseTo(-7, within(0.1));
    }

    @Test
    void aShipPassesEachWaypointAndStopsAtTheLast() {
        List<Vec2> points = List.of(new Vec2(0, -200), new Vec2(200, -250), new Vec2(150, 50));
        ShipActor ship = sail(FormulaEnvironment.CALM, Hull.STEAMER, 0, new Steering(List.of(), points, 1, List.of()));

        assertThat(points)
                .allSatisfy(point -> assertThat(over(
                                        ship,
                                        0,
                                        300,
                                        state -> state.motion()
                                                .atM()
                                                .minus(point)
                                                .length())
                                .getMin())
                        .isLessThan(26));
        assertThat(ship.speedAt(300)).isCloseTo(0, within(0.05));
        assertThat(ship.stateAt(300 * SECOND)
                        .motion()
                        .atM()
                        .minus(points.get(2))
                        .length())
                .isLessThan(26);
    }

    @Test
    void aCrateGoesDownwind() {
        assertThat(sail(FormulaEnvironment.CALM, Hull.CRATE, 0, Steering.NONE)
                        .poseAt(50)
                        .positionM()
                        .x())
                .isCloseTo(10, within(0.01));
    }

    @Test
    void recordedPosesArePlayedAtTheirOwnSpeedFromTheFirst() {
        List<Steering.RecordedPose> poses = IntStream.range(0, 3)
                .mapToObj(n ->
                        new Steering.RecordedPose(2 * n, new Vec2(0, -10 * n), (350 + 10 * n) % 360, Optional.empty()))
                .toList();
        ShipActor ship = sail(FormulaEnvironment.CALM, Hull.STEAMER, 0, new Steering(List.of(), List.of(), 1, poses));

        assertThat(ship.poseAt(0.5).positionM().z()).isCloseTo(-2.5, within(1e-6));
        assertThat(ship.poseAt(1).forward().flat().bearingDeg()).isCloseTo(355, within(1e-6));
        assertThat(ship.poseAt(9).positionM().z()).isEqualTo(-20);
    }

    @Test
    void aShipUnderWayHasAWakeOnItsFirstFrame() {
        assertThat(steam(FormulaEnvironment.CALM, 5)
                        .drawListAt(0)
                        .itemsOf(Wake.class)
                        .get(0)
                        .track())
                .anyMatch(point -> point.ageS() > 29)
                .allSatisfy(point -> assertThat(point.atM().z()).isCloseTo(5 * point.ageS(), within(1e-6)));
    }
}
