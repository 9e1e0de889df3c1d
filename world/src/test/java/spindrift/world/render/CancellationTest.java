package spindrift.world.render;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.Tag;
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
    void neitherAFoamReplayNorACancelledFrameChangesTheNextFrame() {
        RenderSettings settings = RenderSettings.of(TestRenderer.SIZE, Quality.STANDARD);
        WorldState state = new TestScene().wind(16, 1).cover(0).state();
        SceneSnapshot snapshot = state.samples().get(0);
        byte[] expected = TestRenderer.render(state).rgb();
        WorldRenderer renderer = TestRenderer.RENDERER;

        // A foam timeline that ends before the one that the renderer has simulated.
        FoamTimeline begun = new FoamTimeline(snapshot.sea().foam().ticks().subList(0, 3));
        renderer.replayFoam(snapshot.withSea(
                new SeaSnapshot(snapshot.sea().state(), snapshot.sea().prevailingFromDeg(), begun)));
        assertThatThrownBy(() -> renderer.submit(state, settings, () -> {
                    throw new CancellationException();
                }))
                .isInstanceOf(CancellationException.class);

        assertThat(Arrays.mismatch(TestRenderer.render(state).rgb(), expected)).isEqualTo(-1);
    }
}
