package spindrift.actors.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.withinPercentage;

import java.util.List;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.actors.boat.Hull;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Vec2;

class RouteTest {
    private static final Vec2 GOAL_M = new Vec2(0, -1000);

    /** A round island with a radius of 200 m, halfway to the goal. */
    private static double island(Vec2 atM) {
        return Math.max(-32, 0.5 * (200 - atM.distanceTo(GOAL_M.times(0.5))));
    }

    /** A spit 1.2 km long across the way, with a gap of some width and depth in its middle. */
    private static ToDoubleFunction<Vec2> spit(double gapM, double depthM) {
        return at -> {
            double bankM = 4 - 0.8 * Math.max(Math.abs(at.z() + 500), Math.abs(at.x()) - 600);
            return Math.max(-32, Math.abs(at.x()) < gapM / 2 ? Math.min(bankM, -depthM) : bankM);
        };
    }

    private static ShipEntity bound(Hull hull, Vec2 fromM, double headingDeg, Vec2 toM) {
        return TestFleet.ship("a", hull, fromM, headingDeg, 0, TestFleet.route(toM, 1));
    }

    private static List<Leg> legs(Hull hull, ToDoubleFunction<Vec2> ground, Vec2 toM) {
        return PlannedRoutes.of(TestFleet.northerly(0, ground)).legsOf(bound(hull, Vec2.ZERO, 0, toM));
    }

    private static double lengthM(List<Leg> legs) {
        return legs.stream().mapToDouble(Leg::lengthM).sum();
    }

    private static void assertArrivesAfloat(ShipEntity ship, ToDoubleFunction<Vec2> ground, double bySeconds) {
        TestFleet fleet = new TestFleet(TestFleet.northerly(11, ground), ship);
        PlanarMotion last = fleet.at(bySeconds, 0);

        assertThat(last.atM().distanceTo(ship.steering().orders().routeToM().orElseThrow()))
                .isLessThan(ship.lengthM());
        assertThat(last.velocityMps().length()).isLessThan(0.01);
        assertThat(fleet.track(0, bySeconds))
                .allMatch(motion -> DoubleStream.of(-0.5, 0, 0.5)
                        .mapToObj(end -> motion.atM()
                                .plus(Vec2.ofBearing(motion.headingDeg()).times(end * ship.lengthM())))
                        .allMatch(pointM ->
                                ground.applyAsDouble(pointM) < -ship.hull().draftM()));
    }

    @Test
    void openWaterIsCrossedInOneLeg() {
        assertThat(legs(Hull.STEAMER, at -> -32, GOAL_M)).containsExactly(new Leg(Vec2.ZERO, GOAL_M));
    }

    @Test
    void aRouteRoundAnIslandIsAboutAsLongAsTheTangentsAndArcThatClearIt() {
        double radiusM = 200 + 2.5 * 26;
        double shortestM = 2 * (Math.sqrt(500 * 500 - radiusM * radiusM) + radiusM * Math.asin(radiusM / 500));
        List<Leg> legs = legs(Hull.STEAMER, RouteTest::island, GOAL_M);

        assertThat(lengthM(legs)).isCloseTo(shortestM, withinPercentage(4));
        assertThat(legs).hasSizeLessThan(9);
    }

    @Test
    void aShipTakesAGapOnlyIfItIsDeepAndWideEnoughForHer() {
        assertThat(lengthM(legs(Hull.STEAMER, spit(150, 4), GOAL_M))).isLessThan(1050);
        assertThat(lengthM(legs(Hull.BRIG, spit(150, 4), GOAL_M))).isGreaterThan(1550);
        assertThat(lengthM(legs(Hull.STEAMER, spit(30, 9), GOAL_M))).isGreaterThan(1550);
        assertThat(lengthM(legs(Hull.ROWBOAT, spit(30, 9), GOAL_M))).isLessThan(1050);
    }

    @ParameterizedTest
    @CsvSource({"STEAMER, 260", "BRIG, 1500"})
    void sheRoundsAnIslandToWindwardAndStops(Hull hull, double bySeconds) {
        assertArrivesAfloat(bound(hull, Vec2.ZERO, 0, GOAL_M), RouteTest::island, bySeconds);
    }

    @ParameterizedTest
    @EnumSource(names = {"STEAMER", "BRIG"})
    void sheLeavesAShoreThatSheFacesAndReachesAPointCloseUnderTheOther(Hull hull) {
        assertArrivesAfloat(bound(hull, new Vec2(0, -728), 180, new Vec2(0, -280)), RouteTest::island, 600);
    }

    @Test
    void sheBeatsThroughANarrowGap() {
        assertArrivesAfloat(bound(Hull.BRIG, new Vec2(0, -300), 70, new Vec2(0, -700)), spit(140, 12), 900);
    }

    @Test
    void aGoalThatCannotBeReachedIsRefused() {
        ToDoubleFunction<Vec2> atoll = at -> Math.max(-32, 3 - 0.5 * Math.abs(at.distanceTo(GOAL_M) - 200));

        assertThatThrownBy(() -> legs(Hull.STEAMER, atoll, GOAL_M)).hasMessageContaining("no channel");
        assertThatThrownBy(() -> legs(Hull.STEAMER, at -> atoll.applyAsDouble(at.plus(GOAL_M)), GOAL_M))
                .hasMessageContaining("no channel");
        assertThatThrownBy(() -> legs(Hull.STEAMER, RouteTest::island, new Vec2(0, -500)))
                .hasMessageContaining("on land");
        assertThatThrownBy(() -> legs(Hull.STEAMER, RouteTest::island, new Vec2(0, -296)))
                .hasMessageContaining("2 m deep");
    }

    @Test
    void aGoalThatIsTooFarIsRefusedWithoutASounding() {
        ToDoubleFunction<Vec2> unread = at -> {
            throw new AssertionError("The terrain was read.");
        };

        assertThatThrownBy(() -> legs(Hull.STEAMER, unread, new Vec2(9e6, 0)))
                .hasMessageContaining("the limit is 20 km");
    }
}
