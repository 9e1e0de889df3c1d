package spindrift.actors.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.boat.Hull;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.Damage;
import spindrift.actors.state.PlanarMotion;
import spindrift.actors.state.SailState;
import spindrift.core.math.Vec2;

class SailingTest {
    private static TestFleet brig(double windMps, double headingDeg, double speedMps, Steering steering) {
        return new TestFleet(
                TestFleet.northerly(windMps),
                TestFleet.ship("a", Hull.BRIG, Vec2.ZERO, headingDeg, speedMps, steering));
    }

    private static PlanarMotion underAllSail(double windMps, double headingDeg) {
        return brig(windMps, headingDeg, 0, TestFleet.helm(1, 0)).at(200, 0);
    }

    @Test
    void sheMakesNoWayInACalmOrCloseToTheWind() {
        assertThat(underAllSail(0, 120).atM()).isEqualTo(Vec2.ZERO);
        assertThat(underAllSail(0, 120).sails().fill()).isZero();
        for (double headingDeg : new double[] {0, 30, 55, -55}) {
            assertThat(underAllSail(12, headingDeg).atM().length()).isZero();
        }
        assertThat(underAllSail(12, 0).sails().fill()).isLessThan(-0.9);
        assertThat(underAllSail(12, 45).sails().fill()).isCloseTo(0, within(0.1));
    }

    @Test
    void sheIsFastestOnABroadReach() {
        double broadMps = underAllSail(10, 125).speedMps();

        assertThat(broadMps).isBetween(4.5, 5.5);
        assertThat(underAllSail(10, 68).speedMps())
                .isBetween(2.5, underAllSail(10, 90).speedMps());
        assertThat(underAllSail(10, 90).speedMps()).isLessThan(broadMps);
        assertThat(underAllSail(10, 180).speedMps()).isBetween(3.0, 0.85 * broadMps);
    }

    @ParameterizedTest
    @ValueSource(ints = {1, -1})
    void sheHeelsBracesAndSlipsAwayFromTheWind(int toLeeward) {
        PlanarMotion reaching = underAllSail(9.5, 90 * toLeeward);

        assertThat(reaching.sails().heelDeg() * toLeeward).isBetween(8.0, 12.0);
        assertThat(reaching.sails().braceDeg() * toLeeward).isBetween(40.0, 55.01);
        assertThat(reaching.sails().fill()).isGreaterThan(0.95);
        assertThat(reaching.velocityMps().z() / reaching.speedMps()).isBetween(0.02, 0.1);
    }

    @Test
    void herHeelAndSpeedAreBoundedInAGale() {
        assertThat(underAllSail(40, 90).sails().heelDeg()).isBetween(18.0, 24.0);
        assertThat(underAllSail(40, 130).speedMps()).isLessThan(9);
    }

    @Test
    void withNoSteeringSheStartsInEquilibriumUnderTheSailThatSuitsHerSpeed() {
        TestFleet fleet = brig(10, 110, 3, Steering.NONE);
        PlanarMotion first = fleet.at(0, 0);
        PlanarMotion later = fleet.at(60, 0);

        assertThat(first.sails().set()).isBetween(0.2, 0.6);
        assertThat(later.speedMps()).isCloseTo(3, within(1e-6));
        assertThat(later.headingDeg()).isEqualTo(110);
        assertThat(later.sails().heelDeg()).isCloseTo(first.sails().heelDeg(), within(1e-6));
        assertThat(later.sails().braceDeg()).isCloseTo(first.sails().braceDeg(), within(1e-6));
        assertThat(Seamanship.beforeStart(first, -3600).atM().plus(later.atM()).length())
                .isLessThan(1e-3);
        assertThat(brig(10, 110, 9, Steering.NONE).at(0, 0).sails().set()).isEqualTo(1);
    }

    @Test
    void withNoSpeedAndNoSteeringSheLiesWithSailsFurled() {
        PlanarMotion later = brig(15, 90, 0, Steering.NONE).at(30, 0);

        assertThat(later.sails().set()).isZero();
        assertThat(later.sails().heelDeg()).isZero();
        assertThat(later.atM()).isEqualTo(Vec2.ZERO);
    }

    @ParameterizedTest
    @CsvSource({"10, 0, 0", "4, 0, 0", "25, 180, 0", "10, 90, 300"})
    void sheBeatsToAWaypointToWindwardWithSailsThatMoveSmoothly(double windMps, double headingDeg, double eastM) {
        Vec2 goalM = new Vec2(eastM, -500);
        Steering steering = new Steering(List.of(), List.of(goalM), 1, List.of());
        List<PlanarMotion> track = brig(windMps, headingDeg, 0, steering).track(0, windMps < 5 ? 2400 : 900);

        assertThat(track.get(track.size() - 1).atM().distanceTo(goalM)).isLessThan(45);
        assertThat(track.get(track.size() - 1).sails().set()).isLessThan(0.01);
        assertThat(track.stream().map(motion -> motion.pilot().tack()).distinct())
                .contains(1, -1);
        double greatestStep = 0;
        for (int tick = 1; tick < track.size(); tick++) {
            SailState from = track.get(tick - 1).sails();
            SailState to = track.get(tick).sails();
            greatestStep = Math.max(greatestStep, Math.abs(to.braceDeg() - from.braceDeg()));
            greatestStep = Math.max(greatestStep, Math.abs(to.heelDeg() - from.heelDeg()));
            greatestStep = Math.max(greatestStep, 10 * Math.abs(to.fill() - from.fill()));
        }
        assertThat(greatestStep).isLessThan(0.25);
    }

    @Test
    void floodingTakesItsShareOfHerDrive() {
        Damage flooded = new Damage(0.5, 0.5, Vec2.ZERO, List.of(), List.of(), List.of(), Optional.empty());
        ShipEntity sound = TestFleet.ship("a", Hull.BRIG, Vec2.ZERO, 120, 0, TestFleet.helm(1, 0));
        double soundMps =
                new TestFleet(TestFleet.northerly(10), sound).at(0.1, 0).speedMps();
        double floodedMps = new TestFleet(TestFleet.northerly(10), TestFleet.damaged(sound, flooded))
                .at(0.1, 0)
                .speedMps();

        assertThat(floodedMps / soundMps).isCloseTo(0.6, within(0.01));
    }

    @Test
    void aReplayOfPosesGetsTheSailsOfAShipThatSailsThatWay() {
        SailState sailed = brig(10, 250, 4, Steering.NONE).at(20, 0).sails();
        SailState replayed =
                brig(10, 0, 0, TestFleet.replay(Vec2.ZERO, 250, 4)).at(20, 0).sails();

        assertThat(replayed.set()).isCloseTo(sailed.set(), within(0.01));
        assertThat(replayed.heelDeg()).isCloseTo(sailed.heelDeg(), within(0.1)).isNegative();
    }
}
