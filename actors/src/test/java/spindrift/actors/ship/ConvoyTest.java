package spindrift.actors.ship;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Vec2;

class ConvoyTest {
    private static final ActorEnvironment BREEZE = TestFleet.northerly(10);

    private static ShipEntity follower(String name, Hull hull, String leader, Optional<Vec2> offsetM) {
        return TestFleet.ship(name, hull, Vec2.ZERO, 0, 0, TestFleet.station(leader, offsetM, true));
    }

    private static Steering through(Vec2... pointsM) {
        return new Steering(List.of(), List.of(pointsM), 1, List.of());
    }

    /** Returns a body's distances to starboard and astern of the first. */
    private static Vec2 offsetM(TestFleet fleet, double sceneS, int id) {
        PlanarMotion leader = fleet.at(sceneS, 0);
        Vec2 apartM = fleet.at(sceneS, id).atM().minus(leader.atM());
        return new Vec2(
                apartM.dot(Vec2.ofBearing(leader.headingDeg() + 90)),
                apartM.dot(Vec2.ofBearing(leader.headingDeg() + 180)));
    }

    private static DoubleSummaryStatistics distancesM(TestFleet fleet, int id, int untilS) {
        return IntStream.range(0, untilS)
                .mapToDouble(sceneS -> offsetM(fleet, sceneS, id).length())
                .summaryStatistics();
    }

    @ParameterizedTest
    @EnumSource(names = {"STEAMER", "BRIG"})
    void followersStartOnStationAndHoldItThroughTurnsWithoutTouchingTheLeader(Hull hull) {
        Vec2 quarterM = new Vec2(50, 40);
        ShipEntity leader = TestFleet.ship(
                "flag", hull, Vec2.ZERO, 120, 4, through(new Vec2(300, 200), new Vec2(100, 600), new Vec2(2000, 1500)));
        TestFleet fleet = new TestFleet(
                BREEZE,
                leader,
                follower("a", hull, "flag", Optional.empty()),
                follower("b", hull, "flag", Optional.of(quarterM)),
                follower("c", hull, "flag", Optional.empty()));

        for (double sceneS : new double[] {0, 340}) {
            assertThat(offsetM(fleet, sceneS, 1).distanceTo(new Vec2(0, 3 * hull.lengthM())))
                    .isLessThan(2);
            assertThat(offsetM(fleet, sceneS, 2).distanceTo(quarterM)).isLessThan(2);
            assertThat(offsetM(fleet, sceneS, 3).distanceTo(new Vec2(0, 6 * hull.lengthM())))
                    .isLessThan(2);
        }
        assertThat(distancesM(fleet, 1, 340).getMax()).isLessThan(4.5 * hull.lengthM());
        assertThat(fleet.track(0, 340)).isEqualTo(new TestFleet(BREEZE, leader).track(0, 340));
    }

    @Test
    void aConvoyUnderSailTacksTogether() {
        ShipEntity leader = TestFleet.ship("flag", Hull.BRIG, Vec2.ZERO, 70, 3, through(new Vec2(0, -900)));
        TestFleet fleet = new TestFleet(BREEZE, leader, follower("a", Hull.BRIG, "flag", Optional.empty()));

        assertThat(fleet.at(500, 1).atM().z()).isLessThan(-250);
        assertThat(distancesM(fleet, 1, 500).getMin()).isGreaterThan(60);
        assertThat(distancesM(fleet, 1, 500).getMax()).isLessThan(105);
    }

    @Test
    void aShipThatStartsInHerLeadersWayGoesRoundHerToHerStation() {
        ShipEntity leader = TestFleet.ship("flag", Hull.STEAMER, Vec2.ZERO, 0, 4, Steering.NONE);
        ShipEntity joining = TestFleet.ship(
                "a", Hull.STEAMER, new Vec2(0, -250), 180, 5, TestFleet.station("flag", Optional.empty(), false));
        TestFleet fleet = new TestFleet(BREEZE, leader, joining);

        assertThat(offsetM(fleet, 240, 1).distanceTo(new Vec2(0, 78))).isLessThan(1);
        assertThat(fleet.track(0, 240)).isEqualTo(new TestFleet(BREEZE, leader).track(0, 240));
    }

    @Test
    void aFollowerMayBeWrittenBeforeHerLeaderAndStopsWhenSheDoes() {
        TestFleet fleet = new TestFleet(
                BREEZE,
                follower("last", Hull.STEAMER, "second", Optional.empty()),
                follower("second", Hull.STEAMER, "flag", Optional.empty()),
                TestFleet.ship("flag", Hull.STEAMER, Vec2.ZERO, 0, 5, through(new Vec2(0, -400))));

        assertThat(fleet.at(0, 0).atM().distanceTo(new Vec2(0, 156))).isLessThan(1e-9);
        assertThat(fleet.at(240, 0).velocityMps().length()).isLessThan(0.01);
        assertThat(fleet.at(240, 0).atM().distanceTo(fleet.at(240, 1).atM())).isBetween(55.0, 100.0);
    }

    @Test
    void sheFallsInAsternToPassLandThatLiesOnHerStation() {
        Vec2 islandM = new Vec2(130, -500);
        ToDoubleFunction<Vec2> ground = at -> Math.max(-32, 0.4 * (60 - at.distanceTo(islandM)));
        TestFleet fleet = new TestFleet(
                TestFleet.northerly(0, ground),
                TestFleet.ship("flag", Hull.STEAMER, Vec2.ZERO, 0, 4, Steering.NONE),
                follower("a", Hull.STEAMER, "flag", Optional.of(new Vec2(100, 0))));

        assertThat(fleet.track(1, 300)).allMatch(motion -> ground.applyAsDouble(motion.atM()) < -2.5);
        assertThat(offsetM(fleet, 300, 1).distanceTo(new Vec2(100, 0))).isLessThan(2);
    }
}
