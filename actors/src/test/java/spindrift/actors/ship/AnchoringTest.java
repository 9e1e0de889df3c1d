package spindrift.actors.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;
import spindrift.actors.boat.CableModel;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.SteamerDeck;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.actors.motion.SailingOrders;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

class AnchoringTest {
    private static final Vec2 ANCHOR_M = new Vec2(0, -60);

    private static ShipEntity anchoring(Hull hull, Vec2 fromM, double headingDeg) {
        return TestFleet.ship("a", hull, fromM, headingDeg, 0, Steering.under(SailingOrders.toAnchor(ANCHOR_M), 1));
    }

    private static ShipEntity lying(Hull hull) {
        SailingOrders orders = new SailingOrders(Optional.empty(), Optional.of(ANCHOR_M), Optional.empty(), true);
        return TestFleet.ship("a", hull, Vec2.ZERO, 0, 0, Steering.under(orders, 1));
    }

    private static void assertLiesTo(PlanarMotion motion, double upwindDeg, double lengthM) {
        Vec2 toAnchorM = ANCHOR_M.minus(motion.atM());

        assertThat(motion.pilot().anchored()).isTrue();
        assertThat(Bearings.turnDeg(motion.headingDeg(), upwindDeg)).isCloseTo(0, within(3.0));
        assertThat(Bearings.turnDeg(toAnchorM.bearingDeg(), upwindDeg)).isCloseTo(0, within(5.0));
        assertThat(toAnchorM.length() / lengthM).isBetween(1.0, 1.7);
        assertThat(motion.sails().set()).isZero();
    }

    @ParameterizedTest
    @CsvSource({"STEAMER, 10", "BRIG, 40", "ROWBOAT, 2"})
    void withNoStartSheAlreadyLiesToHerAnchor(Hull hull, double windMps) {
        TestFleet fleet = new TestFleet(TestFleet.waters(sceneS -> new Vec2(windMps, 0), at -> -20), lying(hull));

        assertLiesTo(fleet.at(0, 0), 270, hull.lengthM());
        assertThat(fleet.at(60, 0).atM().distanceTo(fleet.at(0, 0).atM())).isLessThan(1e-6);
    }

    @Test
    void sheSwingsWhenTheWindShifts() {
        ActorEnvironment veering =
                TestFleet.waters(sceneS -> sceneS < 10 ? new Vec2(0, 10) : new Vec2(-10, 0), at -> -20);
        TestFleet fleet = new TestFleet(veering, lying(Hull.STEAMER));

        assertLiesTo(fleet.at(8, 0), 0, 26);
        assertLiesTo(fleet.at(180, 0), 90, 26);
        assertThat(fleet.track(0, 180)).allMatch(motion -> motion.atM().distanceTo(ANCHOR_M) < 45);
    }

    @Test
    void startedOverHerAnchorSheFallsBackAndTurnsToTheWind() {
        TestFleet fleet = new TestFleet(TestFleet.northerly(10), anchoring(Hull.STEAMER, ANCHOR_M, 180));

        assertThat(fleet.at(0, 0).headingDeg()).isEqualTo(180);
        assertLiesTo(fleet.at(150, 0), 0, 26);
    }

    @ParameterizedTest
    @EnumSource(names = {"STEAMER", "BRIG"})
    void fromElsewhereSheGoesThereAndBringsUp(Hull hull) {
        TestFleet fleet = new TestFleet(TestFleet.northerly(10), anchoring(hull, new Vec2(300, -200), 200));

        assertThat(fleet.at(20, 0).pilot().anchored()).isFalse();
        assertLiesTo(fleet.at(330, 0), 0, hull.lengthM());
    }

    @Test
    void sheNeitherStartsNorSwingsAgroundOnALeeShore() {
        ActorEnvironment shore = TestFleet.northerly(20, at -> 0.3 * (at.z() + 30));

        assertThat(new TestFleet(shore, lying(Hull.STEAMER)).track(0, 60))
                .allMatch(motion -> 0.3 * (motion.atM().z() + 0.45 * 26 + 30) < -1.69);
    }

    @Test
    void herCableRunsInOnePieceFromHerHawseToHerAnchor() {
        ShipActor ship = new ShipActor(lying(Hull.STEAMER), TestFleet.northerly(10, at -> -12));
        Model model = CableModel.ANCHOR_CABLE.build();
        List<Vec3> linksM = new ArrayList<>();
        for (ModelInstance length : ship.drawListAt(1).itemsOf(ModelInstance.class)) {
            if (length.model() == CableModel.ANCHOR_CABLE) {
                List<Joint> joints = model.joints(length.controls());
                IntStream.range(0, joints.size())
                        .mapToObj(link -> joints.get(link).transformPoint(new Vec3(0, 0, -0.15 * link)))
                        .forEach(pointM -> linksM.add(length.pose().pointToWorld(pointM)));
            }
        }

        assertThat(linksM.get(0).distanceTo(ship.poseAt(1).pointToWorld(SteamerDeck.PLAN.hawseM())))
                .isLessThan(1e-6);
        assertThat(linksM).anyMatch(linkM -> linkM.distanceTo(ANCHOR_M.atHeight(-12)) < 0.08);
        assertThat(IntStream.range(1, linksM.size()))
                .allMatch(link -> Math.abs(linksM.get(link).distanceTo(linksM.get(link - 1)) - 0.15) < 1e-4);
        assertThat(ship.viewAt(1).look().anchored()).isTrue();
    }
}
