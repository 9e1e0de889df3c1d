package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalStateException;

import org.junit.jupiter.api.Test;
import spindrift.engine.frame.FrameSize;
import spindrift.engine.frame.Quality;
import spindrift.engine.frame.RenderSettings;
import spindrift.world.state.WorldState;

class FailedFrameTest {
    @Test
    void aFrameThatFailsBetweenSamplesLeavesNoneOfItsLightInTheNext() {
        RenderSettings settings = new RenderSettings(new FrameSize(32, 18), Quality.DRAFT, 2);
        WorldState state = new Takes().cover(0).wind(2, 1).state();
        byte[] whole = Darkroom.render(state, settings).rgb();

        Darkroom.RENDERER.watch(pass -> {
            if (pass.equals("accumulate")) {
                throw new IllegalStateException("A fault in a pass");
            }
        });
        try {
            assertThatIllegalStateException().isThrownBy(() -> Darkroom.render(state, settings));
        } finally {
            Darkroom.RENDERER.watch(pass -> {});
        }

        assertThat(Darkroom.render(state, settings).rgb()).isEqualTo(whole);
    }
}
