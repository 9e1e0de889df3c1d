package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.FrameSize;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.world.state.WorldState;

@Tag("gl")
class FailedFrameTest {
    @Test
    void aFrameThatFailsBetweenSamplesLeavesNoneOfItsLightInTheNext() {
        RenderSettings settings = new RenderSettings(new FrameSize(32, 18), Quality.DRAFT, 2);
        WorldState state = new TestScene().cover(0).wind(2, 1).state();
        byte[] whole = TestRenderer.render(state, settings).rgb();

        TestRenderer.RENDERER.profile(pass -> {
            if (pass.equals("accumulate")) {
                throw new IllegalStateException("A fault in a pass");
            }
        });
        try {
            assertThatIllegalStateException().isThrownBy(() -> TestRenderer.render(state, settings));
        } finally {
            TestRenderer.RENDERER.profile(pass -> {});
        }

        assertThat(TestRenderer.render(state, settings).rgb()).isEqualTo(whole);
    }
}
