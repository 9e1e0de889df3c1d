package spindrift.world.render;

import org.junit.jupiter.api.Tag;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Test;
import spindrift.core.frame.Quality;
import spindrift.core.frame.RenderSettings;
import spindrift.ocean.foam.FoamTimeline;
import spindrift.ocean.surface.SeaSnapshot;
import spindrift.world.state.SceneSnapshot;
import spindrift.world.state.WorldState;

@Tag("gl")
class CancellationTest {
    @Test
    void neitherARehearsalNorAFrameThatWasGivenUpLeavesATrace() {
        RenderSettings settings = RenderSettings.of(TestRenderer.SIZE, Quality.STANDARD);
        WorldState state = new TestScene().wind(16, 1).cover(0).state();
        SceneSnapshot sample = state.samples().get(0);
        byte[] expected = TestRenderer.render(state).rgb();
        WorldRenderer renderer = TestRenderer.RENDERER;

        // A past that ends before the one that the renderer holds.
        FoamTimeline begun = new FoamTimeline(sample.sea().foam().ticks().subList(0, 3));
        renderer.replayFoam(new SceneSnapshot(
                1,
                sample.seed(),
                sample.locationM(),
                sample.camera(),
                sample.clocks(),
                sample.weather(),
                sample.sky(),
                new SeaSnapshot(sample.sea().state(), sample.sea().prevailingFromDeg(), begun),
                sample.islands(),
                sample.drawList()));
        assertThatThrownBy(() -> renderer.submit(state, settings, () -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(Arrays.mismatch(TestRenderer.render(state).rgb(), expected)).isEqualTo(-1);
    }
}
