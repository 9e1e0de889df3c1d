package spindrift.actors.crew;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import spindrift.actors.boat.Hull;
import spindrift.actors.boat.ShipView;
import spindrift.actors.figure.FigureModel;
import spindrift.actors.figure.pose.BodySide;
import spindrift.actors.figure.pose.FigureBone;
import spindrift.actors.figure.pose.FigureRig;
import spindrift.actors.figure.pose.Posture;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Submesh;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec3;

/** Measures the drawn skeletons and skins of a crew on a rolling deck. */
class CrewMotionTest {
    /** The vertices of the underside of a shod figure's left and right foot, as places in its submeshes. */
    private record SoleVertex(Submesh part, int index) {
        Vec3 posed(List<Joint> joints) {
            return IntStream.range(4 * index, 4 * index + 4)
                    .mapToObj(slot -> joints.get((int) part.joints()[slot])
                            .transformPoint(part.mesh().position(index))
                            .times(part.weights()[slot]))
                    .reduce(Vec3.ZERO, Vec3::plus);
        }
    }

    private static final List<SoleVertex> SOLES = new FigureModel(FigureModel.Dress.SURGEON, 0, 1)
            .build().submeshes().stream()
                    .flatMap(part -> IntStream.range(0, part.mesh().vertexCount())
                            .filter(index -> part.mesh().position(index).y() < 0.012)
                            .mapToObj(index -> new SoleVertex(part, index)))
                    .toList();

    private static ShipView fight(Hull hull) {
        return new CrewRehearsal(hull, 1, 24, hull.isShip() ? 2 : 0, true, Optional.empty()).view();
    }

    private static DoubleStream times(double untilS, double stepS) {
        return DoubleStream.iterate(0, timeS -> timeS < untilS, timeS -> timeS + stepS);
    }

    @Test
    void aFootIsOnTheDeckAndNoneIsInItInEveryPose() {
        ShipView ship = fight(Hull.BRIG);
        times(16, 0.23).forEach(timeS -> {
            for (Posture posture : CrewRehearsal.postures(ship, timeS)) {
                List<Joint> joints = FigureRig.joints(posture);
                double lowestM = SOLES.stream()
                        .map(vertex -> vertex.posed(joints))
                        .mapToDouble(point -> point.y() - ship.deck().deckHeightM(point.x(), point.z()))
                        .min()
                        .orElseThrow();
                // A body that has fallen rests on the sides of its feet, which are not measured.
                boolean fallen = posture.trunk().pelvis().positionM().y()
                                - ship.deck()
                                        .deckHeightM(
                                                0,
                                                posture.trunk()
                                                        .pelvis()
                                                        .positionM()
                                                        .z())
                        < 0.42;
                assertThat(lowestM)
                        .as("at %s s, at %s", timeS, posture.trunk().pelvis().positionM())
                        .isCloseTo(0, within(fallen ? 0.04 : 0.01));
            }
        });
    }

    @Test
    void aFootThatIsFlatOnTheDeckDoesNotSlide() {
        ShipView ship = CrewRehearsal.unhurt(Hull.BRIG, 24, 2).view();
        List<Posture> before = CrewRehearsal.postures(ship, 0);
        double walkedM = 0;
        for (int step = 1; step < 400; step++) {
            List<Posture> after = CrewRehearsal.postures(ship, step / 30.0);
            for (int hand = 0; hand < after.size(); hand++) {
                double leastM = 1;
                for (BodySide side : BodySide.values()) {
                    double ballM = CrewRehearsal.jointM(after.get(hand), FigureBone.TOES, side)
                            .distanceTo(CrewRehearsal.jointM(before.get(hand), FigureBone.TOES, side));
                    leastM = Math.min(
                            leastM,
                            Math.min(ballM, heelM(after.get(hand), side).distanceTo(heelM(before.get(hand), side))));
                    walkedM += ballM;
                }
                assertThat(leastM).as("hand %s in step %s", hand, step).isLessThan(0.001);
            }
            before = after;
        }
        assertThat(walkedM).isGreaterThan(30);
    }

    private static Vec3 heelM(Posture posture, BodySide side) {
        return FigureRig.frames(posture)
                .get(FigureBone.FOOT.index(side))
                .pointToWorld(new Vec3(0, -0.08, 0.05).times(posture.trunk().size()));
    }

    @Test
    void theChestStaysUprightAsSheRolls() {
        ShipView ship = CrewRehearsal.unhurt(Hull.BRIG, 1, 0).view();
        times(7, 0.3).forEach(timeS -> {
            Vec3 up = CrewRehearsal.poseAt(timeS)
                    .directionToWorld(CrewRehearsal.postures(ship, timeS)
                            .get(0)
                            .trunk()
                            .chest()
                            .up());
            assertThat(up.elevationDeg()).isGreaterThan(86);
        });
    }

    @Test
    void bonesKeepTheirLengths() {
        ShipView ship = fight(Hull.BRIG);
        times(14, 0.37).forEach(timeS -> {
            for (Posture posture : CrewRehearsal.postures(ship, timeS)) {
                List<Pose> frames = FigureRig.frames(posture);
                for (FigureBone bone : FigureBone.values()) {
                    double restM = bone.rest(BodySide.LEFT)
                            .positionM()
                            .distanceTo(bone.parent().rest(BodySide.LEFT).positionM());
                    assertThat(frames.get(bone.index(BodySide.LEFT))
                                    .positionM()
                                    .distanceTo(frames.get(bone.parent().index(BodySide.LEFT))
                                            .positionM()))
                            .isCloseTo(restM * posture.trunk().size(), within(1e-6));
                }
            }
        });
    }

    @ParameterizedTest
    @CsvSource({"BRIG, 99", "STEAMER, 99", "ROWBOAT, 99", "GUNBOAT, 3.4"})
    void noJointJumps(Hull hull, double sinkingS) {
        ShipView ship =
                new CrewRehearsal(hull, 1, 16, hull.isShip() ? 2 : 0, sinkingS > 50, Optional.of(sinkingS)).view();
        List<String> jumps = new ArrayList<>();
        List<Vec3> before = jointsM(ship, 0);
        for (int step = 0; step < 15 * 20; step++) {
            List<Vec3> after = jointsM(ship, (step + 1) / 20.0);
            findJump(ship, step / 20.0, before, (step + 1) / 20.0, after).ifPresent(jumps::add);
            before = after;
        }
        assertThat(jumps).isEmpty();
    }

    private static List<Vec3> jointsM(ShipView ship, double timeS) {
        return CrewRehearsal.postures(ship, timeS).stream()
                .flatMap(posture -> FigureRig.frames(posture).stream())
                .map(Pose::positionM)
                .toList();
    }

    /** Halves an interval, keeping the half with the largest movement, until that is small or is faster than a limb can go. */
    private static Optional<String> findJump(ShipView ship, double fromS, List<Vec3> from, double toS, List<Vec3> to) {
        int joint = IntStream.range(0, from.size())
                .boxed()
                .max(Comparator.comparingDouble(each -> from.get(each).distanceTo(to.get(each))))
                .orElseThrow();
        double movedM = from.get(joint).distanceTo(to.get(joint));
        if (movedM / (toS - fromS) > 16) {
            return Optional.of("hand " + joint / FigureBone.COUNT + " joint " + joint % FigureBone.COUNT + " moves "
                    + movedM + " m from " + fromS + " to " + toS);
        }
        if (movedM < 0.03) {
            return Optional.empty();
        }
        double middleS = (fromS + toS) / 2;
        List<Vec3> middle = jointsM(ship, middleS);
        return from.get(joint).distanceTo(middle.get(joint)) > movedM / 2
                ? findJump(ship, fromS, from, middleS, middle)
                : findJump(ship, middleS, middle, toS, to);
    }

    @Test
    void theBadlyHurtKneelUntilTheyAreHealedAndTheDeadLie() {
        ShipView ship = fight(Hull.BRIG);
        BiFunction<Integer, Double, Double> headM = (hand, timeS) -> {
            Vec3 atM =
                    CrewRehearsal.postures(ship, timeS).get(hand).trunk().head().positionM();
            return atM.y() - ship.deck().deckHeightM(atM.x(), atM.z());
        };

        assertThat(headM.apply(1, 4.5)).isBetween(0.8, 1.15);
        assertThat(headM.apply(1, 8.0)).isGreaterThan(1.4);
        assertThat(headM.apply(1, 12.0)).isBetween(0.05, 0.2);
    }
}
