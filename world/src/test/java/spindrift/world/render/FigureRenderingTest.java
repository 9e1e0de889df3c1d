package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.actors.figure.FigureModel;
import spindrift.actors.figure.Person;
import spindrift.actors.figure.pose.Foothold;
import spindrift.actors.figure.pose.Gait;
import spindrift.actors.figure.pose.Stance;
import spindrift.actors.figure.pose.Standing;
import spindrift.actors.model.ModelInstance;
import spindrift.core.frame.Frame;
import spindrift.core.math.Pose;
import spindrift.core.math.Vec2;
import spindrift.core.math.Vec3;
import spindrift.engine.draw.DrawItem;

/** Renders a figure north of an eye that looks at it. */
@Tag("gl")
class FigureRenderingTest {
    private static final double FLOOR_M = 20;

    private static ModelInstance figure(double rangeM) {
        Gait gait = Gait.still(new Foothold(1, 1, atM -> 0, Vec3.UP), new Stance(Vec2.ZERO, 180, 0.14, 0));
        return new Person(new FigureModel(FigureModel.Dress.WORKER, 3, 0), 1, 1)
                .instance(
                        Standing.posture(gait, Standing.IdleHands.HANGING, 0),
                        Pose.of(new Vec3(0, FLOOR_M, -rangeM), 0, 0, 0),
                        1,
                        0);
    }

    private static Frame render(DrawItem... items) {
        return TestRenderer.render(new TestScene()
                .wind(1, 0.1)
                .cover(0)
                .camera(FLOOR_M + 1, 0, 0, 50)
                .items(items));
    }

    /** Returns the range at which a pixel covers a length, with a 50 mm lens on a sensor 36 mm wide. */
    private static double rangeM(double pixelM) {
        return pixelM * TestRenderer.SIZE.width() * 50 / 36;
    }

    @Test
    void aChangeOfLevelIsSmallBesideTheFigure() {
        Frame nearer = render(figure(0.999 * rangeM(0.045)));
        double change = TestRenderer.difference(nearer, render(figure(1.001 * rangeM(0.045))));

        assertThat(change).isPositive().isLessThan(0.15 * TestRenderer.difference(nearer, render()));
    }

    @Test
    void aFrameIsTheSameAfterOtherLevels() {
        Frame first = render(figure(rangeM(0.02)));
        render(figure(rangeM(0.06)), figure(rangeM(0.2)));

        assertThat(render(figure(rangeM(0.02))).rgb()).isEqualTo(first.rgb());
    }
}
