package spindrift.actors.wildlife;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.function.ToDoubleFunction;
import org.junit.jupiter.api.Test;
import spindrift.actors.entity.Actor;
import spindrift.actors.entity.ActorEnvironment;
import spindrift.actors.entity.CalmEnvironment;
import spindrift.actors.model.ModelInstance;
import spindrift.core.ground.TerrainQuery;
import spindrift.core.ground.TerrainQuery.Detail;
import spindrift.core.math.Vec2;

/** Animals in a world whose fine ground height is far from its coarse one. */
class TrueGroundTest {
    private record MisestimatedGround(double estimateM, ToDoubleFunction<Vec2> truth) implements CalmEnvironment {

        @Override
        public TerrainQuery terrain() {
            return (pointM, detail) -> detail == Detail.COARSE ? estimateM : truth.applyAsDouble(pointM.flat());
        }
    }

    @Test
    void aCameraAimsAtSittingGullsWhereTheyAreDrawn() {
        Actor flock = new FlockEntity("g", Vec2.ZERO, 0, 5, 25, 10, 1).spawn(new MisestimatedGround(10, at -> 30));

        assertThat(flock.poseAt(0).positionM().y()).isEqualTo(30);
    }

    @Test
    void fishSwimRoundAStackAndOverARaisedBed() {
        ActorEnvironment environment = new MisestimatedGround(-8, at -> at.length() < 7 ? 5 : -1.5);
        Actor school = new SchoolEntity("f", Vec2.ZERO, false, 20, 6, 3, 0.35, 0.8).spawn(environment);

        for (int second = 0; second < 40; second++) {
            assertThat(school.drawListAt(second).itemsOf(ModelInstance.class))
                    .map(fish -> fish.pose().positionM())
                    .allMatch(atM -> atM.y() > environment.terrain().heightM(atM.flat(), Detail.FINE) && atM.y() < 0);
        }
    }
}
