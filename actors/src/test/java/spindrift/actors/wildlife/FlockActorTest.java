package spindrift.actors.wildlife;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.util.List;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.entity.Actor;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

class FlockActorTest {
    private static final ConeIsland CONE = new ConeIsland(1);
    private static final Vec2 OFFSHORE_M = new Vec2(900, 0);

    private static Actor flock(Vec2 atM, double seekM, double roosting) {
        return new FlockEntity("flock", atM, seekM, 4, 35, 10, roosting).spawn(CONE);
    }

    private static List<ModelInstance> birds(Actor flock) {
        return IntStream.range(-600, 600)
                .boxed()
                .flatMap(step -> flock.drawListAt(0.5 * step).itemsOf(ModelInstance.class).stream())
                .toList();
    }

    private static double span(ModelInstance bird) {
        Model model = GullModel.GULL.build();
        return 2
                * Skinning.points(model, bird).stream()
                        .mapToDouble(Vec3::x)
                        .max()
                        .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 120, 200, 240, 900})
    void neverEntersTheGroundOrTheSea(double eastM) {
        Actor flock = flock(new Vec2(eastM, 0), 0, 0.3);

        for (double timeS = -200; timeS < 200; timeS += 0.2) {
            for (ModelInstance bird : flock.drawListAt(timeS).itemsOf(ModelInstance.class)) {
                Vec3 atM = ConeIsland.drawnAt(bird);
                boolean overLand = CONE.groundM(atM.flat()) > 0;
                assertThat(atM.y())
                        .isGreaterThan(
                                overLand ? ConeIsland.cookedM(atM.flat()) : CONE.waterHeightM(atM.flat(), timeS));
            }
        }
    }

    @Test
    void roostsOnTheSummitWithFoldedWingsForItsShareOfTheTime() {
        List<ModelInstance> birds = birds(flock(new Vec2(60, 40), 200, 0.3));
        List<ModelInstance> sitting =
                birds.stream().filter(bird -> bird.groundWeight() == 1).toList();

        assertThat((double) sitting.size() / birds.size()).isBetween(0.22, 0.38);
        assertThat(sitting).allSatisfy(bird -> {
            Vec3 atM = ConeIsland.drawnAt(bird);
            assertThat(atM.flat().minus(ConeIsland.MIDDLE_M).length()).isLessThan(8);
            assertThat(atM.y() - ConeIsland.cookedM(atM.flat())).isBetween(0.15, 0.25);
        });
        assertThat(span(flock(Vec2.ZERO, 0, 1)
                        .drawListAt(0)
                        .itemsOf(ModelInstance.class)
                        .get(0)))
                .isLessThan(0.25);
        assertThat(span(flock(Vec2.ZERO, 0, 0)
                        .drawListAt(0)
                        .itemsOf(ModelInstance.class)
                        .get(0)))
                .isGreaterThan(0.9);
    }

    @Test
    void banksIntoItsTurnsAndBothFlapsAndGlides() {
        Actor flock = flock(OFFSHORE_M, 0, 0);

        for (int second = 0; second < 60; second++) {
            Pose now =
                    flock.drawListAt(second).itemsOf(ModelInstance.class).get(0).pose();
            Pose next = flock.drawListAt(second + 0.1)
                    .itemsOf(ModelInstance.class)
                    .get(0)
                    .pose();
            assertThat(now.up().flat().dot(next.forward().minus(now.forward()).flat()))
                    .isPositive();
            assertThat(next.positionM().minus(now.positionM()).normalized().dot(now.forward()))
                    .isGreaterThan(0.98);
        }
        assertThat(birds(flock)).extracting(bird -> bird.controls().get(1)).contains(0.0, 1.0);
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 200, 900})
    void landsAndTakesOffWithoutAJump(double eastM) {
        Actor flock = flock(new Vec2(eastM, 0), 0, 0.3);
        ModelInstance before =
                flock.drawListAt(-100).itemsOf(ModelInstance.class).get(0);

        for (int tick = -2999; tick < 6000; tick++) {
            ModelInstance now =
                    flock.drawListAt(tick / 30.0).itemsOf(ModelInstance.class).get(0);
            assertThat(ConeIsland.drawnAt(now).minus(ConeIsland.drawnAt(before)).length())
                    .isLessThan(0.55);
            assertThat(now.pose().forward().minus(before.pose().forward()).length())
                    .isLessThan(0.1);
            assertThat(now.pose().up().minus(before.pose().up()).length()).isLessThan(0.1);
            assertThat(now.controls().get(2)).isCloseTo(before.controls().get(2), within(0.1));
            before = now;
        }
    }

    @Test
    void dependsOnTheSeedAndTheTimeAlone() {
        FlockEntity entity = new FlockEntity("flock", Vec2.ZERO, 0, 4, 35, 10, 0.3);
        Actor used = entity.spawn(CONE);
        used.drawListAt(9000);

        assertThat(used.drawListAt(5))
                .isEqualTo(entity.spawn(CONE).drawListAt(5))
                .isNotEqualTo(entity.spawn(new ConeIsland(2)).drawListAt(5));
    }
}
