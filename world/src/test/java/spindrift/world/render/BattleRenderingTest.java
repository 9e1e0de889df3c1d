package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import spindrift.actors.battle.HoleDecal;
import spindrift.actors.boat.BoatModels;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Frame;
import spindrift.core.math.Pose;
import spindrift.core.math.Rgb;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;
import spindrift.engine.draw.LocalLight;
import spindrift.engine.particle.Emitter;
import spindrift.engine.particle.Emitter.Emission;
import spindrift.engine.particle.Emitter.SourcePoint;
import spindrift.engine.particle.EmitterKind;

/** Renders shot holes and powder smoke, north of an eye that looks at them. */
@Tag("gl")
class BattleRenderingTest {
    private static final double EYE_M = 20;

    private static TestScene scene(DrawItem... items) {
        return new TestScene().wind(1, 0.1).cover(0).camera(EYE_M, 0, 0, 30).items(items);
    }

    private static ModelInstance crate(double rangeM) {
        return ModelInstance.of(BoatModels.CRATE, Pose.of(new Vec3(0, EYE_M, -rangeM - 2), 0, 0, 0), 4);
    }

    private static HoleDecal hole(boolean planked, double reachM) {
        return new HoleDecal(
                new Pose(new Vec3(0, EYE_M, -5), new Vec3(1, 0, 0), new Vec3(0, 0, 1)), 0.3, reachM, planked, 0.4, 0);
    }

    private static int middle(TestScene scene, int channel) {
        Frame frame = TestRenderer.render(scene);
        return TestRenderer.level(frame, frame.size().width() / 2, frame.size().height() / 2, channel);
    }

    private static Emitter gunfire(double ageS, double eastM) {
        return Emission.startingAt(-ageS, EmitterKind.GUNFIRE, 7, 1)
                .at(
                        0,
                        timeS -> new SourcePoint(new Vec3(eastM, EYE_M - 1, -35), new Vec3(0, 0, 1), 1),
                        timeS -> Vec2.ZERO)
                .orElseThrow();
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aHoleIsDarkInTheSurfaceWithinItsReach(boolean planked) {
        int whole = middle(scene(crate(5)), 0);

        assertThat(middle(scene(crate(5), hole(planked, 0.3)), 0)).isLessThan(whole / 2);
        assertThat(middle(scene(crate(6), hole(planked, 1.5)), 0)).isLessThan(whole / 2);
    }

    @Test
    void aHoleWithNoSurfaceNearItDrawsNothing() {
        assertThat(TestRenderer.render(scene(crate(6), hole(true, 0.3))).rgb())
                .isEqualTo(TestRenderer.render(scene(crate(6))).rgb());
    }

    @Test
    void aFlashLightsTheSmokeOfEarlierGunsFromWithin() {
        Emitter smoke = gunfire(2, 0);
        LocalLight flash = LocalLight.point(new Vec3(0, EYE_M, -26), new Rgb(20, 10, 4), 150, 1);

        assertThat(middle(scene(smoke, flash).night(0.5), 0))
                .isGreaterThan(middle(scene(smoke).night(0.5), 0) + 60);
    }

    @Test
    void aFrameOfAFightIsTheSameAfterOtherFrames() {
        DrawItem[] fight = {gunfire(0.1, -12), gunfire(3, 12), gunfire(20, 30), crate(5), hole(true, 0.3)};
        Frame first = TestRenderer.render(scene(fight));
        TestRenderer.render(scene(gunfire(1, 0), crate(6), hole(false, 2)));

        assertThat(TestRenderer.render(scene(fight)).rgb()).isEqualTo(first.rgb());
    }
}
