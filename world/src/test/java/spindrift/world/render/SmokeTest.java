package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.actors.model.SmokePuff;
import spindrift.core.frame.Frame;
import spindrift.core.math.Vec3;

@Tag("gl")
class SmokeTest {
    private static Frame render(SmokePuff... puffs) {
        return TestRenderer.render(new TestScene().camera(9, 0, 0, 28).items(puffs));
    }

    @Test
    void puffsDarkenTheSkyWhereTheyAreInAnyOrder() {
        // 16 m ahead and 2.4 m up is 37 pixels above the middle of the picture. Smoke pales as it spreads, so these are
        // small.
        SmokePuff near = new SmokePuff(new Vec3(0, 11.4, -16), 0.8, 1, 0.3);
        SmokePuff far = new SmokePuff(new Vec3(0, 13.8, -32), 2, 1, 0.6);
        Frame clear = render();
        Frame smoky = render(near, far);
        assertThat(TestRenderer.levels(smoky, 157, 163, 50, 56).getAverage())
                .isLessThan(TestRenderer.levels(clear, 157, 163, 50, 56).getAverage() - 20);
        assertThat(TestRenderer.levels(smoky, 100, 130, 40, 66).getAverage())
                .isCloseTo(TestRenderer.levels(clear, 100, 130, 40, 66).getAverage(), within(1.0));
        assertThat(render(far, near).rgb()).isEqualTo(smoky.rgb());
    }
}
