package spindrift.actors.wildlife;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.entity.Actor;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.ocean.wake.Wake;

class LeviathanActorTest {
    private static final ConeIsland CONE = new ConeIsland(1);
    private static final Model MODEL = LeviathanModel.LEVIATHAN.build();
    private static final Vec2 AT_M = new Vec2(2000, 100);

    /** Spawns a leviathan of half the model's size, so its joints are 0.75 m apart. */
    private static Actor serpent(double turnDeg) {
        return new LeviathanEntity("old-one", AT_M, 90, 3, 45, turnDeg, 2).spawn(CONE);
    }

    private static List<Vec3> spine(Actor serpent, double timeS) {
        ModelInstance instance =
                serpent.drawListAt(timeS).itemsOf(ModelInstance.class).get(0);
        List<Joint> joints = MODEL.joints(instance.controls());
        return IntStream.range(0, LeviathanModel.VERTEBRAE)
                .mapToObj(index -> instance.pose()
                        .pointToWorld(Skinning.moved(joints.get(index + 1), new Vec3(0, 0, 1.5 * index))
                                .times(instance.scale())))
                .toList();
    }

    @ParameterizedTest
    @ValueSource(doubles = {-500, 0, 7.3, 36_000})
    void everyJointIsWhereTheHeadWasAndTheBodyKeepsItsLength(double timeS) {
        Actor serpent = serpent(40);
        List<Vec3> spine = spine(serpent, timeS);

        for (int index = 1; index < spine.size(); index++) {
            Vec3 headM = spine(serpent, timeS - index * 0.75 / 3).get(0);
            assertThat(spine.get(index).minus(headM).length()).isLessThan(1e-6);
            assertThat(spine.get(index).minus(spine.get(index - 1)).length()).isCloseTo(0.75, within(0.04));
        }
    }

    @Test
    void breachesWhereAndWhenItIsToldAndTurnsToStarboard() {
        Vec3 topM = serpent(40).poseAt(2).positionM();

        assertThat(topM.flat().minus(ConeIsland.MIDDLE_M.plus(AT_M)).length()).isLessThan(1e-6);
        assertThat(topM.y()).isGreaterThan(5);
        assertThat(serpent(0).poseAt(22).positionM().minus(topM).flat().bearingDeg())
                .isCloseTo(90, within(3.0));
        assertThat(serpent(40).poseAt(22).positionM().minus(topM).flat().bearingDeg())
                .isBetween(100.0, 120.0);
    }

    @Test
    void swimsAtItsSpeedWithoutAJump() {
        Actor serpent = serpent(0);

        for (double timeS = -40; timeS < 40; timeS += 0.02) {
            assertThat(serpent.poseAt(timeS + 0.02)
                            .positionM()
                            .minus(serpent.poseAt(timeS).positionM())
                            .length())
                    .isCloseTo(0.06, within(0.001));
        }
    }

    @Test
    void foamsWhereItBreaksTheSurfaceAndNotUnderItsHighestArch() {
        Actor serpent = serpent(0);
        List<Vec3> spine = spine(serpent, 5);
        List<Wake> wakes = serpent.drawListAt(5).itemsOf(Wake.class);
        List<Vec2> foam = wakes.stream()
                .flatMap(wake -> wake.track().stream())
                .filter(point -> point.churn() > 0.5)
                .map(Wake.Point::atM)
                .toList();

        assertThat(wakes).allMatch(wake -> wake.hull().isEmpty());
        assertThat(spine.stream().filter(atM -> Math.abs(atM.y()) < 0.3))
                .isNotEmpty()
                .allSatisfy(atM -> assertThat(foam)
                        .anyMatch(foamM -> foamM.minus(atM.flat()).length() < 1));
        assertThat(foam)
                .noneMatch(foamM -> foamM.minus(ConeIsland.MIDDLE_M.plus(AT_M)).length() < 2);
    }
}
