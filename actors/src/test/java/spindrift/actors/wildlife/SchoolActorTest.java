package spindrift.actors.wildlife;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.DoubleSummaryStatistics;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.entity.Actor;
import spindrift.actors.model.Joint;
import spindrift.actors.model.Model;
import spindrift.actors.model.ModelInstance;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;

class SchoolActorTest {
    private static final ConeIsland CONE = new ConeIsland(1);
    private static final Model MODEL = FishModel.FISH.build();

    private static Actor school(double eastM, boolean inshore, int count, double speedMps) {
        return new SchoolEntity("school", new Vec2(eastM, 0), inshore, count, 6, 3, 0.35, speedMps).spawn(CONE);
    }

    private static double tailM(Actor school, double timeS) {
        List<Joint> joints = MODEL.joints(
                school.drawListAt(timeS).itemsOf(ModelInstance.class).get(0).controls());
        return Skinning.moved(joints.get(joints.size() - 1), new Vec3(0, 0, 0.5))
                .x();
    }

    private static Pose pose(Actor school, double timeS) {
        return school.drawListAt(timeS).itemsOf(ModelInstance.class).get(0).pose();
    }

    @ParameterizedTest
    @ValueSource(doubles = {0, 205, 230, 900})
    void staysBetweenBedAndSurfaceEvenIfStagedOnLand(double eastM) {
        Actor school = school(eastM, false, 30, 0.8);

        for (double timeS = -60; timeS < 60; timeS += 0.4) {
            for (ModelInstance fish : school.drawListAt(timeS).itemsOf(ModelInstance.class)) {
                Vec3 atM = fish.pose().positionM();
                assertThat(atM.y())
                        .isBetween(CONE.groundM(atM.flat()) + 0.1, CONE.waterHeightM(atM.flat(), timeS) - 0.1);
            }
        }
    }

    @Test
    void findsTheShallows() {
        assertThat(CONE.groundM(school(600, true, 1, 0.8).poseAt(0).positionM().flat()))
                .isBetween(-7.5, -1.0);
    }

    @Test
    void aFasterSchoolBeatsWiderAndMoreOften() {
        double[] widestM = new double[2];
        int[] beats = new int[2];
        for (int fast = 0; fast < 2; fast++) {
            Actor school = school(900, false, 1, 0.3 + 0.9 * fast);
            for (double timeS = 0; timeS < 14; timeS += 0.02) {
                widestM[fast] = Math.max(widestM[fast], tailM(school, timeS));
                beats[fast] += tailM(school, timeS) < 0 && tailM(school, timeS + 0.02) >= 0 ? 1 : 0;
            }
        }

        assertThat(widestM[1]).isGreaterThan(1.5 * widestM[0]);
        assertThat((double) beats[1] / beats[0]).isBetween(3.5, 4.5);
    }

    @Test
    void oneFishWorksHarderAsItDartsAndNeverJumps() {
        Actor school = school(900, false, 1, 0.8);
        DoubleSummaryStatistics fast = new DoubleSummaryStatistics();
        DoubleSummaryStatistics slow = new DoubleSummaryStatistics();
        for (double timeS = -30; timeS < 30; timeS += 0.02) {
            Pose now = pose(school, timeS);
            Pose next = pose(school, timeS + 0.02);
            double speedMps = next.positionM().minus(now.positionM()).flat().length() / 0.02;
            assertThat(speedMps).isLessThan(2);
            assertThat(next.forward().minus(now.forward()).length()).isLessThan(0.05);
            (speedMps > 0.8 ? fast : slow).accept(Math.abs(tailM(school, timeS + 0.02) - tailM(school, timeS)));
        }

        assertThat(fast.getAverage()).isGreaterThan(2 * slow.getAverage());
    }
}
