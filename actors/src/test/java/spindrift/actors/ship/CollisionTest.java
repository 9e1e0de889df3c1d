package spindrift.actors.ship;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.assertj.core.api.Assertions.withinPercentage;

import com.google.common.collect.Streams;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.boat.Hull;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.motion.Steering;
import spindrift.actors.state.PlanarMotion;
import spindrift.core.math.Vec2;

class CollisionTest {
    private static final ActorEnvironment CALM = TestFleet.northerly(0);
    private static final double CRATE_KG = 1025 * 0.45;

    private static ShipEntity steamer(double xM, double zM, double headingDeg, double speedMps) {
        return TestFleet.ship(
                "steamer " + xM + " " + zM + " " + headingDeg,
                Hull.STEAMER,
                new Vec2(xM, zM),
                headingDeg,
                speedMps,
                Steering.NONE);
    }

    private static ShipEntity crate(double sizeM, double xM, double zM) {
        return ShipEntity.adrift("crate " + xM + " " + zM, sizeM, new Vec2(xM, zM), 0, Optional.empty());
    }

    /** Returns a body that moves for one tick from its start. */
    private static SweptBody swept(int id, ShipEntity ship, Vec2 velocityMps) {
        PlanarMotion before = new PlanarMotion(ship.start().atM(), ship.start().headingDeg(), 0, 0, 0, 0, 0)
                .moving(0, velocityMps, 0);
        PlanarMotion after = before.placed(before.atM().plus(velocityMps.times(ShipActor.TICK_S)), before.headingDeg());
        return new SweptBody(id, new FloatingBody(List.of(ship), 0, CALM), before, after, Vec2.ZERO);
    }

    private static double overlapM(ShipEntity first, PlanarMotion at, ShipEntity second, PlanarMotion secondAt) {
        return CollisionShape.of(first)
                .placed(at.atM(), at.headingDeg())
                .overlap(CollisionShape.of(second).placed(secondAt.atM(), secondAt.headingDeg()))
                .map(ConvexOutline.Overlap::depthM)
                .orElse(0.0);
    }

    private static double deepestOverlapM(ActorEnvironment sea, double untilS, ShipEntity first, ShipEntity second) {
        TestFleet fleet = new TestFleet(sea, first, second);
        return Streams.zip(
                        fleet.track(0, untilS).stream(),
                        fleet.track(1, untilS).stream(),
                        (at, secondAt) -> overlapM(first, at, second, secondAt))
                .max(Double::compare)
                .orElseThrow();
    }

    @Test
    void aCrateHasTheMassOfTheWaterThatItDisplacesAndTheInertiaOfASquare() {
        CollisionShape shape = CollisionShape.of(crate(2, 0, 0));

        assertThat(shape.massKg()).isCloseTo(8 * CRATE_KG, withinPercentage(1e-9));
        assertThat(shape.inertiaKgM2()).isCloseTo(8 * CRATE_KG * 4 / 6, withinPercentage(1e-9));
    }

    @Test
    void aSquareBlowGivesTheSpeedsOfTheFormula() {
        Map<Integer, PlanarMotion> after = Collisions.resolve(
                List.of(swept(0, crate(2, 0, 0), new Vec2(3, 0)), swept(1, crate(1, 1.52, 0), Vec2.ZERO)));

        // The masses are as 8 to 1, and the restitution is 0.1.
        assertThat(after.get(0).velocityMps().x()).isCloseTo(3 * (8 - 0.1) / 9, within(1e-4));
        assertThat(after.get(1).velocityMps().x()).isCloseTo(3 * 8 * 1.1 / 9, within(1e-4));
        assertThat(after.get(1).turnDegPerS()).isCloseTo(0, within(0.01));
    }

    @Test
    void aBlowOffCentreGivesTheSpinAndEnergyOfTheFormula() {
        ShipEntity diamond = ShipEntity.adrift("a", 1, new Vec2(-0.51 - Math.sqrt(0.5), -0.05), 45, Optional.empty());
        Map<Integer, PlanarMotion> after =
                Collisions.resolve(List.of(swept(0, diamond, new Vec2(2, 0)), swept(1, crate(1, 0, 0), Vec2.ZERO)));

        // The corner grips, so both components of the impulse come from the 2 by 2 matrix of responses, for unit mass.
        double alongAlong = 2 + 6 * 0.05 * 0.05;
        double acrossAcross = 2 + 6 * (0.5 + 0.49 * 0.49);
        double alongAcross = 6 * 0.05 * 0.49;
        double impulse = 1.1 * 2 / (alongAlong - alongAcross * alongAcross / acrossAcross);
        double across = impulse * alongAcross / acrossAcross;
        assertThat(after.get(1).velocityMps().x()).isCloseTo(impulse, withinPercentage(0.1));
        assertThat(Math.toRadians(after.get(1).turnDegPerS()))
                .isCloseTo(6 * (0.05 * impulse - 0.49 * across), withinPercentage(5));
        double energy = after.values().stream()
                .mapToDouble(motion -> energyJ(CollisionShape.of(diamond), motion))
                .sum();
        assertThat(energy / CRATE_KG).isCloseTo(2 - impulse * 2 * 0.9 / 2, withinPercentage(0.1));
    }

    private static double energyJ(CollisionShape shape, PlanarMotion motion) {
        double spin = Math.toRadians(motion.turnDegPerS());
        return (shape.massKg() * motion.velocityMps().dot(motion.velocityMps()) + shape.inertiaKgM2() * spin * spin)
                / 2;
    }

    private static double angularMomentum(CollisionShape shape, Vec2 atM, PlanarMotion motion) {
        Vec2 velocity = motion.velocityMps();
        return shape.massKg() * (atM.x() * velocity.z() - atM.z() * velocity.x())
                + shape.inertiaKgM2() * Math.toRadians(motion.turnDegPerS());
    }

    @Test
    void aRamKeepsMomentumLosesEnergyAndTurnsTheShipThatIsStruck() {
        ShipEntity brig = TestFleet.ship("b", Hull.BRIG, new Vec2(-16.3, -3), 80, 0, Steering.NONE);
        SweptBody struck = swept(0, steamer(0, 0, 0, 0), new Vec2(0, -0.5));
        SweptBody ram = swept(1, brig, new Vec2(5, -1));
        Map<Integer, PlanarMotion> after = Collisions.resolve(List.of(struck, ram));

        Vec2 gained = Vec2.ZERO;
        double turning = 0;
        double lostJ = 0;
        for (SweptBody body : List.of(struck, ram)) {
            PlanarMotion motion = after.get(body.id());
            gained = gained.plus(motion.velocityMps()
                    .minus(body.velocityMps())
                    .times(body.shape().massKg()));
            turning += angularMomentum(body.shape(), body.after().atM(), motion)
                    - angularMomentum(body.shape(), body.after().atM(), body.after());
            lostJ += energyJ(body.shape(), body.after()) - energyJ(body.shape(), motion);
        }
        assertThat(gained.length()).isLessThan(1e-3);
        assertThat(turning).isCloseTo(0, within(1e-3));
        assertThat(lostJ / energyJ(ram.shape(), ram.after())).isBetween(0.1, 0.5);
        assertThat(after.get(0).turnDegPerS()).isGreaterThan(5);
    }

    @Test
    void hullsThatPassCloseAbeamKeepTheirBits() {
        ShipEntity first = steamer(0, 60, 0, 6);
        TestFleet passing = new TestFleet(CALM, first, steamer(5.7, -60, 180, 6));

        assertThat(passing.track(0, 20)).isEqualTo(new TestFleet(CALM, first).track(0, 20));
    }

    @ParameterizedTest
    @CsvSource({"0, -80, 180, 6", "2, -80, 180, 40", "-40, -40, 90, 6", "-8, 0, 10, 6", "0, -30, 0, 1"})
    void shipsThatMeetNeverOverlap(double xM, double zM, double headingDeg, double speedMps) {
        ShipEntity first = steamer(0, 0, 0, 6);
        ShipEntity second = steamer(xM, zM, headingDeg, speedMps);

        assertThat(deepestOverlapM(CALM, 40, first, second)).isLessThan(0.02);
        assertThat(new TestFleet(CALM, first, second).at(40, 0).atM().distanceTo(new Vec2(0, -240)))
                .isGreaterThan(5);
    }

    @Test
    void theFastestSmallBodiesDoNotPassThroughOneAnother() {
        Map<Integer, PlanarMotion> after = Collisions.resolve(
                List.of(swept(0, crate(0.2, 0, 0), new Vec2(40, 0)), swept(1, crate(0.2, 0.5, 0), new Vec2(-40, 0))));

        assertThat(after.get(1).atM().x() - after.get(0).atM().x()).isCloseTo(0.2, within(1e-9));
    }

    @Test
    void slipReturnsExactlyToItsDefault() {
        ShipEntity coasting = TestFleet.ship("b", Hull.STEAMER, new Vec2(-28, -14), 90, 5, TestFleet.helm(0, 0));
        TestFleet fleet = new TestFleet(CALM, steamer(0, 0, 0, 4), coasting);

        assertThat(fleet.track(0, 20)).anyMatch(motion -> motion.slipMps().length() > 0.5);
        assertThat(fleet.at(120, 0).slipMps()).isEqualTo(Vec2.ZERO);
    }

    @Test
    void aReplayOfPosesPushesAndIsNeverDisplaced() {
        ShipEntity replay = TestFleet.ship("a", Hull.ROWBOAT, Vec2.ZERO, 0, 0, TestFleet.replay(Vec2.ZERO, 90, 2));
        ShipEntity moored = steamer(20, 0, 0, 0);
        TestFleet fleet = new TestFleet(CALM, replay, moored);

        assertThat(fleet.track(0, 20)).isEqualTo(new TestFleet(CALM, replay).track(0, 20));
        assertThat(fleet.at(20, 1).atM().x()).isGreaterThan(35);
        assertThat(deepestOverlapM(CALM, 20, replay, moored)).isLessThan(0.02);
    }

    @Test
    void aGhostTouchesNothing() {
        ShipEntity solid = steamer(0, 0, 90, 5);
        ShipEntity ghost = new ShipEntity(
                "b", Hull.STEAMER, 26, steamer(60, 0, 270, 5).start(), TestFleet.helm(1, 0), Optional.empty(), true);
        TestFleet fleet = new TestFleet(CALM, solid, ghost);

        assertThat(fleet.track(0, 15)).isEqualTo(new TestFleet(CALM, solid).track(0, 15));
        assertThat(fleet.track(1, 15)).isEqualTo(new TestFleet(CALM, ghost).track(0, 15));
    }

    @Test
    void aSinkingShipComesToRestAndThenTouchesNothing() {
        ShipEntity passing = steamer(0, 200, 0, 6);
        TestFleet fleet = new TestFleet(CALM, TestFleet.sinking(steamer(0, 0, 0, 6)), passing);

        assertThat(fleet.at(20, 0).speedMps()).isZero();
        assertThat(fleet.at(60, 0).atM()).isEqualTo(fleet.at(20, 0).atM());
        assertThat(fleet.track(1, 60)).isEqualTo(new TestFleet(CALM, passing).track(0, 60));
    }

    @Test
    void bodiesThatStartInOneAnotherPartGently() {
        ShipEntity[] heap = Stream.concat(
                        Stream.of(steamer(0, 0, 0, 0), steamer(0, 0, 20, 0)),
                        IntStream.range(0, 6)
                                .mapToObj(id -> ShipEntity.adrift("c" + id, 1, new Vec2(0, 3), 0, Optional.empty())))
                .toArray(ShipEntity[]::new);
        TestFleet fleet = new TestFleet(CALM, heap);

        for (int id = 0; id < heap.length; id++) {
            List<PlanarMotion> track = fleet.track(id, 30);
            for (int tick = 1; tick < track.size(); tick++) {
                assertThat(60
                                * track.get(tick)
                                        .atM()
                                        .distanceTo(track.get(tick - 1).atM()))
                        .isLessThan(3);
            }
            for (int other = 0; other < id; other++) {
                assertThat(overlapM(heap[id], fleet.at(30, id), heap[other], fleet.at(30, other)))
                        .isLessThan(0.01);
            }
        }
    }

    @Test
    void aShipIsNotPushedOntoLand() {
        ActorEnvironment quay = TestFleet.northerly(0, at -> at.x() > 10 ? 5 : -20);
        ShipEntity moored = steamer(8, 0, 0, 0);
        ShipEntity ram = steamer(-40, 0, 90, 6);

        assertThat(new TestFleet(quay, moored, ram).track(0, 30))
                .allMatch(motion -> motion.atM().x() <= 10);
        assertThat(deepestOverlapM(quay, 30, moored, ram)).isLessThan(0.05);
    }

    @Test
    void aShipShouldersARaftOfCratesAsideAndHardlySlows() {
        ShipEntity[] bodies = Stream.concat(
                        Stream.of(steamer(0, 30, 0, 6)),
                        IntStream.range(0, 60)
                                .mapToObj(index -> crate(1, 1.3 * (index % 6) - 3.1, -1.3 * Math.floorDiv(index, 6))))
                .toArray(ShipEntity[]::new);
        TestFleet fleet = new TestFleet(CALM, bodies);

        assertThat(fleet.track(0, 15)).allMatch(motion -> motion.speedMps() > 4.5);
        for (int id = 1; id < bodies.length; id++) {
            for (double sceneS = 0; sceneS < 15; sceneS += 0.1) {
                assertThat(overlapM(bodies[0], fleet.at(sceneS, 0), bodies[id], fleet.at(sceneS, id)))
                        .isLessThan(0.15);
            }
        }
    }

    @Test
    void theBroadPhaseGivesOnlyNeighboursInOrderOfId() {
        List<SweptBody> row = IntStream.range(0, 1000)
                .mapToObj(id -> swept(id, crate(1, 0, -1.2 * id), Vec2.ZERO))
                .toList();

        assertThat(BroadPhase.pairs(row).stream()
                        .map(pair -> List.of(pair.first().id(), pair.second().id())))
                .containsExactlyElementsOf(IntStream.range(0, 999)
                        .mapToObj(id -> List.of(id, id + 1))
                        .toList());
    }
}
