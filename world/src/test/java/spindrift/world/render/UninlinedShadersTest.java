package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.Frame;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.core.math.Vec3;
import spindrift.engine.gl.GlOptions;
import spindrift.world.state.WorldState;

/** On llvmpipe full-screen shaders are rewritten for speed. This renders with the text that a GPU gets instead. */
@Tag("gl")
class UninlinedShadersTest {
    private static final RenderSettings SETTINGS = RenderSettings.of(new FrameSize(64, 36), Quality.STANDARD);

    @Test
    void framesMatchThoseOfTheRewrittenShaders() {
        List<WorldState> states = List.of(
                new TestScene()
                        .cover(0)
                        .wind(2, 1)
                        .island(TestScene.SPIRE)
                        .camera(new Vec3(0, 6, 120), 0, 10, 20)
                        .state(),
                new TestScene()
                        .rain(0.6)
                        .fog(0.4)
                        .storm(1, 0, -4000)
                        .bolt(2000, 1)
                        .camera(9, 0, 5, 28)
                        .state());

        List<Frame> uninlined =
                TestRenderer.renderInNewContext(new GlOptions(true, false), SETTINGS, states.get(0), states.get(1));

        for (int i = 0; i < states.size(); i++) {
            assertThat(uninlined.get(i).firstNonFinite()).isEmpty();
            assertThat(TestRenderer.difference(uninlined.get(i), TestRenderer.render(states.get(i), SETTINGS)))
                    .isLessThan(0.01);
        }
    }
}
